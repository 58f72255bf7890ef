import {
  choiceOption,
  standardOptions,
  type Command,
  type Rules,
  type StandardOptions,
} from './index.js';

export type Action = 'left' | 'right' | 'quit';
export interface State {
  total: number;
  lives: number;
  latest: Command<Action> | null;
}
type Options = StandardOptions & { mode: 'calm' | 'wild' };
export type Tally = Rules<State, Action, { type: string }, Options>;

/** A tiny game whose total depends on every command, tick and random number so far. */
export const tally: Tally = {
  id: 'tally',
  version: 2,
  actions: ['left', 'right', 'quit'],
  options: { ...standardOptions({ levels: 5, lives: 3 }), mode: choiceOption(['calm', 'wild']) },
  create: (options, random) => ({
    total: random.integer(0, 999),
    lives: options.startLives,
    latest: null,
  }),
  step(state, { held, pressed, pointer, stick, size }, { tick, random, emit }) {
    const text = JSON.stringify({ held, pressed, pointer, stick, size });
    state.latest = JSON.parse(text);
    state.total += tick + random.integer(0, 999);
    for (const letter of text) state.total = (state.total * 31 + letter.charCodeAt(0)) % 1_000_003;
    for (const type of pressed) emit({ type });
    if (pressed.includes('quit')) state.lives--;
  },
  status: ({ total, lives }) => ({
    score: total,
    level: 1,
    lives,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
};
