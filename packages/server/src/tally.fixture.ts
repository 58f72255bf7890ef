import { choiceOption, integerOption, standardOptions, type Rules } from '@lilypad-arcade/engine';

type State = { score: number; level: number; lives: number; x: number; width: number };

/** A game that does just what it is told, even to its own harm. */
export const rules = {
  id: 'tally',
  version: 1,
  actions: ['score', 'move', 'nothing', 'die', 'throw', 'hang', 'exit', 'dawdle'],
  options: {
    ...standardOptions({ levels: 9, lives: 1 }),
    mode: choiceOption(['calm', 'wild']),
    width: integerOption(1, 100_000, 800),
    height: integerOption(1, 100_000, 600),
  },
  create: ({ level, startScore, startLives, width }): State => ({
    score: startScore,
    level,
    lives: startLives,
    x: 0,
    width,
  }),
  resize(state: State, { width }) {
    state.width = width;
    if (width === 13) state.lives = 0;
  },
  step(state: State, { pressed }) {
    for (const action of pressed) {
      if (action === 'score') state.score += 10;
      if (action === 'move') state.x++;
      if (action === 'die') state.lives--;
      if (action === 'throw') throw new Error('A bug in the game');
      if (action === 'exit') process.exit(1);
      if (action === 'dawdle') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      if (action === 'hang') for (;;);
    }
  },
  status: ({ score, level, lives }: State) => ({
    score,
    level,
    lives,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
} as Rules;
