import { choiceOption, IDLE, standardOptions, type Rules } from '@lilypad-arcade/engine';
import { createRunManager, type RunConfig, type RunEvent, type RunManager } from './index.js';

type State = { level: number; lives: number; tally: { score: number }; size: object | null };

/** A game that does just what it is told. */
export const climb = {
  id: 'climb',
  version: 1,
  actions: ['score', 'climb', 'die', 'throw'],
  options: {
    ...standardOptions({ levels: 9, lives: 1 }),
    mode: choiceOption(['calm', 'wild']),
    walls: { default: [{ x: 1, y: 2 }], expected: 'a list', accepts: Array.isArray },
  },
  create: ({ level, startScore, startLives }): State => ({
    level,
    lives: startLives,
    tally: { score: startScore },
    size: null,
  }),
  step(state: State, { pressed }) {
    for (const action of pressed) {
      if (action === 'score') state.tally.score += 10;
      if (action === 'climb') state.level++;
      if (action === 'die') state.lives--;
      if (action === 'throw') throw new Error('A bug in the game');
    }
  },
  status: ({ level, lives, tally }: State) => ({
    level,
    lives,
    score: tally.score,
    outcome: lives > 0 ? 'playing' : 'lost',
  }),
} as Rules;

export const DAY = '2027-03-14';
export const RIVAL = { game: 'climb', mode: 'calm', seed: 77, score: 15, name: 'Bo' };

export const clock = { ms: 0 };
let seeds = 100;

export function newManager(config: RunConfig = {}, rules = climb) {
  const runs = createRunManager({
    rules,
    now: () => Date.parse(DAY) + clock.ms++,
    randomSeed: () => seeds++,
  });
  const events: RunEvent[] = [];
  runs.subscribe((event) => event.type === 'tick' || events.push(event));
  runs.configure(config);
  return { runs, events };
}

/** Each step is an action to press for one tick, or a number of idle ticks. */
export function play(runs: RunManager, ...steps: (string | number)[]) {
  for (const step of steps) {
    if (typeof step === 'string') runs.step({ held: [], pressed: [step] });
    else for (let left = step; left > 0; left--) runs.step(IDLE);
  }
}
