import { createRandom } from '@lilypad-arcade/engine';
import { daysBefore, scoreTable } from '@lilypad-arcade/runs';
import { writeFileSync } from 'node:fs';
import { fixture } from '../support/storage.js';
import { test } from '../support/test.js';

const TABLES = [
  ['frogger-simple', 'standard'],
  ['frogger-classic', 'arcade'],
  ['arkanoid', 'standard'],
];
const YEAR_MS = 365 * 86_400_000;

/** Writes a file that lasts as long as the test's results. */
export function sampleFile(name: string, text: string) {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

/** A backup of a year's runs in the three games. One in ten is in a daily table. */
export function backupOf(count: number) {
  const random = createRandom(count);
  const scores = Array.from({ length: count }, () => {
    const [game, mode] = random.pick(TABLES);
    const date = Date.now() - random.integer(0, YEAR_MS);
    return {
      id: crypto.randomUUID(),
      game,
      mode: scoreTable(mode, random.chance(0.1) ? { day: daysBefore(0, date) } : {}),
      name: random.pick(['Pip', 'Zoë', '']),
      score: 10 * random.integer(1, 9000),
      level: random.integer(1, 15),
      date,
      tick: random.integer(600, 40_000),
    };
  });
  const backup = { ...JSON.parse(fixture('backup-v2')), settings: {}, saves: [], scores };
  return sampleFile('backup.json', JSON.stringify(backup));
}

/** A file of levels in LBreakout's format, each with some 120 bricks and a few bonuses. */
export function levelSet(seed: number, count: number) {
  const random = createRandom(seed);
  const grid = (symbols: string) =>
    Array.from({ length: 18 }, (_, row) =>
      Array.from({ length: 14 }, () => (row < 12 ? random.pick(symbols.split('')) : '.')).join(''),
    );
  const levels = Array.from({ length: count }, (_, index) => [
    ['Level:', `Author ${seed}`, `Level ${index + 1}`],
    ['Bricks:', ...grid('......abdefghijk*#')],
    ['Bonus:', ...grid('+b1'.padEnd(40, '.'))],
  ]);
  return sampleFile(`Set ${seed}`, `${levels.flat(2).join('\n')}\n`);
}
