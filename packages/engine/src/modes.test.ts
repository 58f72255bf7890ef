import { expect, test } from 'vitest';
import { createRun, restoreRun, standardOptions, withModes } from './index.js';

type State = { score: number };

class Counter {
  id = 'counter';
  version = 2;
  actions = [];
  options = standardOptions({ levels: 1, lives: 1 });
  #score = 7;
  #loading = Promise.resolve();
  create() {
    return { score: 0 };
  }
  step() {}
  status({ score }: State) {
    return { score, level: 1, lives: 1, outcome: 'playing' as const };
  }
  migrate(state: State) {
    state.score = this.#score;
  }
  load() {
    return this.#loading;
  }
}

test('rules that are an instance of a class keep their migrate and load', async () => {
  const rules = withModes(new Counter(), {});
  const older = { ...createRun(rules).snapshot(), version: 1 };
  expect(restoreRun(rules, older).status.score).toBe(7);
  await expect(rules.load?.({})).resolves.toBeUndefined();
});
