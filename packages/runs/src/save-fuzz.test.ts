import { createRun, IDLE } from '@lilypad-arcade/engine';
import { fuzz, valuesLike } from '../../../testing/fuzz.fixture.js';
import { climb } from './climb.fixture.js';
import { opensAt } from './index.js';
import { openSave } from './open-save.js';

const run = createRun(climb);
run.step(IDLE);
const { score, level, lives } = run.status;
const about = { id: 'a', game: climb.id, mode: 'standard', seed: 0, slowed: false, date: 0 };

// Storage checks every field of a save but these two.
fuzz('a save', () => valuesLike({ snapshot: run.snapshot(), record: run.record() }), {
  read(given) {
    const { snapshot, record } = given ?? {};
    const save = { ...about, kind: 'unranked', score, level, lives, snapshot, record } as const;
    opensAt(climb, {}, save);
    openSave(climb, save);
  },
});
