import type { BonusKind } from '../content/kinds.js';
import type { BrickAt, Context } from '../context.js';
import type { Ball, Cue, Extras, State } from '../state.js';
import type { Stats } from './stats.js';

/** The state of a run that has effects. */
export interface EffectState extends State {
  extras: Extras;
}

/** What each hook of an effect is told. */
interface HookEvents {
  /** A tick of play begins. Interludes have none. */
  onTick: undefined;
  /** A life or a round has begun, with this ball on the paddle. */
  onServe: Ball;
  /** The paddle has returned or caught a ball. */
  onReturn: Ball;
  /** A ball has bounced off the side, the ceiling or the floor. */
  onWall: Ball;
  /** A ball has hit a brick, which may have broken. */
  onHit: BrickAt & { ball: Ball };
  /** A brick has broken, by whatever cause. To break more, light a fuse. */
  onBreak: BrickAt;
  /** Each cue of a tick, once it is over. It is not told of cues that it emits itself. */
  onCue: Cue;
}

/** What a hook acts on. `stacks` is how many of its effect the player has, and 1 for a brick or bonus. */
export interface Play<Of extends EffectState = EffectState> {
  state: Of;
  context: Context;
  stacks: number;
}

/** The moments at which an effect acts. */
export type Hooks<Of extends EffectState = EffectState> = {
  [Name in keyof HookEvents]?: (play: Play<Of>, event: HookEvents[Name]) => void;
};

/**
 * What a timed bonus or an upgrade does. A stat is its base plus every `add`, times every `times`,
 * each counted once a stack, so the order in which effects came never matters.
 */
export interface Effect<Of extends EffectState = EffectState> extends Hooks<Of> {
  add?: Partial<Stats>;
  times?: Partial<Stats>;
  /** Changes the stats after all that, for an effect that depends on how play stands. */
  adjust?: (stats: Stats, state: Of, stacks: number) => void;
}

/** An effect, and how many of it the player has. */
export interface Stack<Of extends EffectState = EffectState> {
  effect: Effect<Of>;
  stacks: number;
}

/** What a brick does by itself. */
export interface BrickHooks {
  onTick?: (play: Play, at: BrickAt) => void;
  onBreak?: (play: Play, at: BrickAt) => void;
}

/** What the rules know of a kind of bonus. Its effect holds for its `seconds`. */
export interface BonusEntry extends Effect {
  /** Whether it is sure to help. */
  good: boolean;
  /** It turns into another bonus, good or bad. */
  gamble?: boolean;
  points?: number;
  /** How long it lasts. Another of its kind adds as much again. */
  seconds?: number;
  /** The timed bonus that it contradicts, and so ends. */
  ends?: BonusKind;
  /** What it does at once. `collect` gives the player another bonus. */
  onCollect?: (play: Play, collect: (kind: BonusKind) => void) => void;
}

/** Tells every effect in force of an event. */
export type Trigger = <Name extends keyof HookEvents>(name: Name, event: HookEvents[Name]) => void;
