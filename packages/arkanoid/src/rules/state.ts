import type { Box, Circle, Point, Size } from '@lilypad-arcade/geometry';
import type { BonusKind, BrickKind } from './content/kinds.js';
import type { Stats } from './effects/stats.js';
import type { Round } from './rounds.js';

/** The game region. Its left, top and right edges are the walls; the bottom is open. */
export const WORLD: Size = { width: 520, height: 640 };

/** What a player can do. */
export type Action = 'left' | 'right' | 'fire';

export type { BonusKind, BrickKind };

/** A brick that still stands. */
export interface Brick {
  kind: BrickKind;
  /** How many times it has been damaged. */
  damage: number;
  /** The damage that breaks it. A wall takes none. */
  strength: number;
  /** What falls when it breaks. */
  bonus?: BonusKind;
  /** In a brick that heals, how long it has been left alone. */
  restTicks?: number;
}

/** The bricks of a round. The columns share the world's width evenly. */
export interface Grid {
  name: string;
  author?: string;
  /** The round places its bonuses, so no capsule falls at random. */
  placed?: boolean;
  columns: number;
  rows: number;
  /** The height at which the first row begins, where that is not the usual 60. */
  top?: number;
  /** Row by row from the top left; `null` is an empty cell. */
  cells: (Brick | null)[];
  /** How many bricks must still be broken. */
  remaining: number;
}

/** What a capsule does. Each is marked with its first letter: S, C, E, D, L, B or P. */
export type CapsuleKind = 'slow' | 'catch' | 'enlarge' | 'disrupt' | 'laser' | 'break' | 'player';

/** Something that moves by itself. */
export interface Moving {
  /** Where it was a tick ago, for drawing between ticks. */
  previous: Point;
}

/** A falling capsule, 32 by 16. */
export interface Capsule extends Box, Moving {
  kind: CapsuleKind;
}

/** What the paddle can do, until the next capsule, miss or round. */
export type PaddleMode = 'plain' | 'catch' | 'enlarge' | 'laser';

/** The player's paddle. Its `width` eases to 84 less its `wear`, and half as much again when enlarged. */
export interface Paddle extends Box {
  /** Where it was a tick ago, for drawing between ticks. */
  previousX: number;
  /** How far the keys moved it in the last tick; negative is left. */
  keyVelocity: number;
  mode: PaddleMode;
  /** The mode that it is changing from. */
  formerMode: PaddleMode;
  /** How far that change has come, from 0 to 1. It rests at 1. */
  morph: number;
  /** How long until the laser can fire again. */
  cooldownTicks: number;
  /** How much of its width returns have chipped off, in this life and round. */
  wear: number;
}

/** A laser shot on its way up. They leave in pairs, 8 inside the paddle's ends. */
export interface Laser extends Circle, Moving {}

/** Dragonflies dart sideways, moths flutter, beetles trudge down and wisps drift in loops. */
export type EnemyKind = 'dragonfly' | 'moth' | 'beetle' | 'wisp';

/** A harmless creature of radius 13 that deflects the ball. Bricks do not stop it. */
export interface Enemy extends Circle, Moving {
  kind: EnemyKind;
  /** Its last move, which is also the way it faces. */
  velocity: Point;
  /** How long since it came in. */
  ageTicks: number;
}

/** A hatch in the top wall, 48 wide, that lets enemies in. */
export interface Gate {
  /** Its centre. */
  x: number;
  /** From 0, shut, to 1, wide open. */
  open: number;
}

/** Something that the boss has spat. It costs a life if it touches the paddle. */
export interface Spit extends Circle, Moving {
  velocity: Point;
}

/** The Heron King. The box, 130 by 150, is his solid head; he spits from its bottom centre. */
export interface Boss extends Box, Moving {
  /** How many hits he has taken. */
  damage: number;
  /** The damage that beats him. */
  strength: number;
  /** Counts down from 30 after a hit. Meanwhile the ball bounces off without hurting him. */
  flinchTicks: number;
  /** How long until he next takes aim. */
  restTicks: number;
  /**
   * Set while he takes aim: `progress` runs from 0 to 1 while `targets` follow the paddle.
   * He spits at each of them when a ball next leaves the paddle.
   */
  warning: { progress: number; targets: Point[] } | null;
  spits: Spit[];
}

/** The fireflies that gather round the balls when bricks are few or none has broken lately. */
export interface Swarm {
  /** How long the balls have flown since a brick last broke. */
  waitTicks: number;
  /**
   * They circle each free ball this far out, and burst the first brick that comes within the ring,
   * even behind gold. It is 0 while they are away, and grows to 260, or further when they hurry.
   */
  reach: number;
}

/** A ball in play or on the paddle. */
export interface Ball extends Circle, Moving {
  /** A unit vector. All balls share the state's `speed`. */
  direction: Point;
  /** Set while the paddle holds it: how far right of its centre, and for how much longer. */
  hold: { offset: number; ticksLeft: number } | null;
  /** How long since it last met the paddle or damaged a brick. */
  idleTicks: number;
}

/** A falling bonus, 32 by 16. */
export interface Bonus extends Box, Moving {
  kind: BonusKind;
}

/** A timed bonus that is in force. */
export interface ActiveBonus {
  kind: BonusKind;
  ticksLeft: number;
  /** What `ticksLeft` was when time was last added, for a gauge. */
  fullTicks: number;
}

/** An explosion to come, which will break the neighbours of its cell. */
export interface Fuse {
  cell: number;
  ticksLeft: number;
}

/** What a run has beyond the campaign. None of it outlasts a life or a round. */
export interface Extras {
  falling: Bonus[];
  /** In the order in which they came. */
  active: ActiveBonus[];
  fuses: Fuse[];
  /** How many steps longer bonuses have made the paddle; negative is shorter. */
  growth: number;
  /** How much of the paddle there is, from 1 to 0. It falls while a vanishing paddle rests, and at 0 balls pass. */
  presence: number;
  /** How many bricks the fireflies have burst since a ball last broke one. */
  zaps: number;
  /** Whether the effects have been told that this life has begun. */
  served: boolean;
  /** What all effects came to in the last tick. */
  stats: Stats;
}

/** One moment of a game. */
export interface State {
  outcome: 'playing' | 'won' | 'lost';
  score: number;
  level: number;
  /** How many rounds take the place of the built-in ones, if any. Older saves hold their list. */
  rounds: number | Round[] | null;
  /** The numbers of the rounds to come, in place of all after `level`. Only a run in a set that was edited has it. */
  queue?: number[];
  /** On a custom screen the level is only a label, and clearing the bricks wins. */
  customScreen: boolean;
  /** Includes the life in play. */
  lives: number;
  /**
   * The rest after a miss, a cleared round, an escape by the exit, or the boss's defeat. That last
   * is the ending, and the run is won when it is over. `INTERLUDE_TICKS` has the full lengths.
   */
  interlude: { after: 'miss' | 'clear' | 'escape' | 'victory'; ticksLeft: number } | null;
  /** How long the round has lasted. */
  roundTicks: number;
  /** How far a ball travels in a tick, unless `extras.stats` change that. */
  speed: number;
  /** How many bricks have broken since a ball last left the paddle. */
  streak: number;
  /** In the boss's round it has a name and no cells. */
  grid: Grid;
  paddle: Paddle;
  balls: Ball[];
  capsule: Capsule | null;
  lasers: Laser[];
  /** How far the exit, in the right wall at the paddle's height, has opened: from 0 to 1. */
  exit: number;
  enemies: Enemy[];
  gates: Gate[];
  /** How long until a gate lets the next enemy in. */
  enemyTicks: number;
  /** Only in the last round. He stays, beaten, through the ending. */
  boss: Boss | null;
  swarm: Swarm;
  /** Only in a run with bonuses, upgrades or bricks that the campaign lacks. */
  extras?: Extras;
}

/** Something that happens only in a run with `extras`. */
export type ExtraCue =
  // A bonus is collected, at the paddle. One that turns into others is followed by theirs.
  | ({ type: 'bonus'; kind: BonusKind; points: number } & Point)
  // A timed bonus is over.
  | { type: 'expire'; kind: BonusKind }
  // At a cell: it explodes, a brick grows or heals there, or a weak ball's hit does nothing.
  | ({ type: 'blast' | 'grow' | 'heal' | 'dud' } & Box)
  // At the ball, as the floor turns it back.
  | ({ type: 'floor' } & Point);

/** Something that just happened, and where. A brick's cue is at the brick's centre. */
export type Cue =
  | ExtraCue
  // `swarm` is the fireflies' arrival.
  | { type: 'round' | 'clear' | 'extra-life' | 'swarm' }
  // At the ball. `catch` takes the place of `paddle` when the ball sticks.
  | ({ type: 'launch' | 'paddle' | 'catch' | 'wall' | 'recall' | 'miss' } & Point)
  | ({ type: 'crack' | 'clang' } & Box)
  | ({ type: 'break'; kind: BrickKind; points: number; streak: number } & Box)
  // The fireflies dart `from` a ball to a brick, whose `break` follows.
  | ({ type: 'zap'; from: Point } & Point)
  // A capsule is collected.
  | ({ type: 'capsule'; kind: CapsuleKind; points: number } & Point)
  // At the paddle: it fires, a return wears it, or a spit strikes it, and then a `miss` follows.
  | ({ type: 'laser' | 'wear' | 'struck' } & Point)
  // The paddle leaves by the exit.
  | ({ type: 'escape'; points: number } & Point)
  // An enemy comes in.
  | ({ type: 'gate' } & Point)
  // An enemy is burst by a ball, a laser shot or the paddle.
  | ({ type: 'pop'; kind: EnemyKind; points: number } & Point)
  // At the boss's beak.
  | ({ type: 'boss-warn' | 'boss-spit' } & Point)
  // At the ball; `damage` counts this hit.
  | ({ type: 'boss-hit'; damage: number; points: number } & Point)
  // At the boss's centre, as the ending begins.
  | ({ type: 'victory'; points: number } & Point);
