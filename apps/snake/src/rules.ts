import { standardOptions, type Random, type Rules } from '@lilypad-arcade/engine';

export const SIDE = 15;
const APPLES_PER_LEVEL = 5;
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

export type Direction = keyof typeof STEPS;
export type Cell = { x: number; y: number };
export type Cue = { type: 'ate' | 'crashed'; at: Cell };

export interface State {
  head: Cell;
  body: Cell[];
  heading: Direction;
  turns: Direction[];
  apple: Cell | null;
  score: number;
  level: number;
  lives: number;
}

const same = (first: Cell, second: Cell): boolean => first.x === second.x && first.y === second.y;

function hatch(): Pick<State, 'head' | 'body' | 'heading' | 'turns'> {
  const body = [3, 2, 1].map((x) => ({ x, y: 7 }));
  return { head: { x: 4, y: 7 }, body, heading: 'right', turns: [] };
}

function placeApple({ head, body }: Pick<State, 'head' | 'body'>, random: Random): Cell | null {
  const free = Array.from({ length: SIDE * SIDE }, (_, index) => index)
    .map((index) => ({ x: index % SIDE, y: Math.floor(index / SIDE) }))
    .filter((cell) => ![head, ...body].some((part) => same(part, cell)));
  return free.length > 0 ? random.pick(free) : null;
}

export const rules: Rules<State, Direction, Cue> = {
  id: 'snake',
  version: 1,
  actions: ['up', 'down', 'left', 'right'],
  options: standardOptions({ levels: 99, lives: 1 }),

  create({ level, startScore: score, startLives: lives }, random) {
    return { ...hatch(), apple: placeApple(hatch(), random), score, level, lives };
  },

  step(state, { pressed }, { tick, random, emit }) {
    // Two turns may wait, so that a quick U-turn is not lost between moves.
    for (const turn of pressed) {
      const last = state.turns.at(-1) ?? state.heading;
      if (state.turns.length < 2 && turn !== last && turn !== OPPOSITE[last])
        state.turns.push(turn);
    }
    if ((tick + 1) % Math.max(4, 12 - state.level) !== 0) return;

    state.heading = state.turns.shift() ?? state.heading;
    const [across, down] = STEPS[state.heading];
    const next = { x: state.head.x + across, y: state.head.y + down };
    const outside = Math.min(next.x, next.y) < 0 || Math.max(next.x, next.y) >= SIDE;
    if (outside || state.body.slice(0, -1).some((part) => same(part, next))) {
      emit({ type: 'crashed', at: state.head });
      if (--state.lives > 0) Object.assign(state, hatch(), { apple: placeApple(hatch(), random) });
      return;
    }

    state.body.unshift(state.head);
    state.head = next;
    if (state.apple && same(next, state.apple)) {
      emit({ type: 'ate', at: next });
      state.score += 10 * state.level;
      if ((state.body.length - hatch().body.length) % APPLES_PER_LEVEL === 0) state.level++;
      state.apple = placeApple(state, random);
    } else {
      state.body.pop();
    }
  },

  status({ score, level, lives, apple }) {
    if (lives === 0) return { score, level, lives, outcome: 'lost' };
    return { score, level, lives, outcome: apple ? 'playing' : 'won' };
  },
};
