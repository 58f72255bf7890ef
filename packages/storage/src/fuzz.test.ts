import { readFileSync } from 'node:fs';
import { editsOf, fuzz, textsLike, valuesLike } from '../../../testing/fuzz.fixture.js';
import { readBackup } from './backup-reader.js';
import { RECORD, RUN } from './database.fixture.js';
import { withStorage } from './index.js';

const errors = ['StorageError'];
const TEXT = readFileSync(new URL('../fixtures/backup-v3.json', import.meta.url), 'utf8');
const { settings, saves, scores, levels } = JSON.parse(TEXT);

fuzz("a backup's JSON", () => textsLike('{"format":1}', ['{"a":', '{},', '\\']), {
  read: (text) => readBackup(new Blob([text])),
  errors,
});

const restore = (text: string) =>
  withStorage(async (storage) => {
    await storage.erase();
    await storage.backup.import(new Blob([text]));
    await storage.backup.export();
  });

fuzz('an edited backup', () => editsOf(JSON.stringify(JSON.parse(TEXT))), {
  read: restore,
  errors,
});

fuzz('settings', () => valuesLike(settings), {
  read: (input) => withStorage((storage) => storage.settings.set(input)),
  errors,
});

fuzz('a save', () => valuesLike({ ...saves[0], snapshot: {} }), {
  read: (input) => withStorage((storage) => storage.saves.put(input)),
  errors,
});

fuzz('a score', () => valuesLike(scores[0]), {
  read: (input) => withStorage((storage) => storage.scores.add(input)),
  errors,
});

fuzz("a score's record", () => valuesLike({ ...RECORD, options: { level: 1 } }), {
  read: (record) =>
    withStorage(async (storage) => {
      await storage.erase();
      await storage.scores.add({ ...RUN, record });
      await storage.backup.import(await storage.backup.export());
    }),
});

fuzz(
  'a run for the outbox',
  () => valuesLike({ server: 'a', id: 'a', name: 'Ann', day: '2027-03-14', record: RECORD }),
  {
    read: (input) => withStorage((storage) => storage.outbox.add(input)),
    errors,
  },
);

fuzz("a server's answer", () => valuesLike({ address: 'a', agreed: true }), {
  read: (input) => withStorage(({ servers }) => servers.answer(input?.address, input?.agreed)),
  errors,
});

const WITH_SETS = readFileSync(new URL('../fixtures/backup-v4.json', import.meta.url), 'utf8');

fuzz('an edited backup of sets', () => editsOf(JSON.stringify(JSON.parse(WITH_SETS))), {
  read: restore,
  errors,
});

fuzz('a set', () => valuesLike({ set: JSON.parse(WITH_SETS).sets[0], levels }), {
  read: (input) => withStorage(({ sets }) => sets.add(input?.set, input?.levels)),
  errors,
});

fuzz('stored levels', () => valuesLike(levels), {
  read: (input) => withStorage((storage) => storage.levels.put(input)),
  errors,
});
