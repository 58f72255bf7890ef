import { createRun, hashText } from '@lilypad-arcade/engine';
import { editsOf, fuzz, textsLike, valuesLike } from '../../../../testing/fuzz.fixture.js';
import { climb, DAY } from '../climb.fixture.js';
import { packRun, readReplayFile, replayFile, unpackRun } from '../index.js';

const errors = ['ReplayError'];
const played = createRun(climb);
played.step({ held: [], pressed: ['score'] });
const RUN = { name: 'Ann', record: played.record()!, day: DAY };
const BODY = packRun(RUN).slice(0, -7);
const FILE = await replayFile(RUN).text();

fuzz('a packed run whose check holds', () => textsLike(BODY, ['Z', 'Z3']), {
  read: (text) => unpackRun(text + hashText(text).toString(36).padStart(7, '0')),
  errors,
});

fuzz('a run to share', () => valuesLike(RUN), {
  read: (run) => readReplayFile(replayFile(unpackRun(packRun(run)))),
  errors,
});

fuzz("a replay file's JSON", () => textsLike('{"format":"lilypad-arcade-replay"}', ['{"a":']), {
  read: (text) => readReplayFile(new Blob([text])),
  errors,
});

fuzz('an edited replay file', () => editsOf(FILE), {
  read: (text) => readReplayFile(new Blob([text])),
  errors,
});
