import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import {
  createRun,
  hashText,
  IDLE,
  playRecord,
  restoreRun,
  type Rules,
} from '@lilypad-arcade/engine';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import { editsOf, fuzz, valuesLike } from '../../../testing/fuzz.fixture.js';

/** Ends a segment of commands with its true check, so that the damage gets past it. */
const sealed = (body: string, ticks: number) =>
  `${body}.${hashText(`${ticks}.${body}`).toString(36)}`;

for (const rules of [arkanoid, classic, simple] as Rules[]) {
  const run = createRun(rules, { seed: 1 });
  while (run.tick < 30) {
    const pressed = [rules.actions[run.tick % rules.actions.length]];
    run.step({ held: [], pressed, pointer: { x: run.tick, y: 9 } });
  }
  const record = run.record()!;
  const body = record.commands.slice(0, record.commands.lastIndexOf('.'));

  fuzz(
    `a record of ${rules.id}`,
    function* () {
      yield* valuesLike(record);
      for (const edited of editsOf(body, ['A', '_', 'zz'])) {
        yield { ...record, commands: sealed(edited, record.ticks) };
      }
    },
    { read: (input) => playRecord(rules, input), errors: ['RecordError'] },
  );

  fuzz(`a snapshot of ${rules.id}`, () => valuesLike(run.snapshot()), {
    read(input) {
      const restored = restoreRun(rules, input);
      try {
        restored.step(IDLE);
      } catch {
        // A save's trial tick may throw on a damaged state. It only has to end.
      }
    },
    errors: ['SnapshotError'],
  });
}
