import { LinkQuery, packRun } from '@lilypad-arcade/runs';
import { expect, test } from 'vitest';
import { passedOn, wrapped } from '../../../../testing/passed-on.fixture.js';
import { sourceIn } from './link-source.js';

const commands = '1z._a_--.b~2.Z__.c~3.-.d';
const record = { format: 1, game: 'a', rulesVersion: 1, seed: 1, options: {}, ticks: 1, commands };

test.each([packRun({ name: '*Zoë_', record }), 'device.0af3', 'shared.a_b-9'])(
  'the source %s survives chat and mail',
  (watch) => {
    const link = `http://127.0.0.1/#/play/a?${new LinkQuery({ watch }).toString()}`;
    const arrived = [...passedOn(link), ...wrapped(link)];
    expect(arrived.filter((each) => sourceIn(each, 'watch') !== watch)).toEqual([]);
    expect(sourceIn(link, 'race')).toBeUndefined();
  },
);
