import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createBot as arkanoidBot } from '@lilypad-arcade/arkanoid/bot';
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { createRandom, createRun, playRecord } from '@lilypad-arcade/engine';
import { createBot as classicBot } from '@lilypad-arcade/frogger-classic/bot';
import { rules as classic } from '@lilypad-arcade/frogger-classic/rules';
import { createBot as simpleBot } from '@lilypad-arcade/frogger-simple/bot';
import { rules as simple } from '@lilypad-arcade/frogger-simple/rules';
import { describe, expect, test } from 'vitest';

const MAX_TICKS = 3 * 3600;

/** The starts of the recorded runs. Each is played by the bot, and again with slips. */
const GAMES = [
  { rules: simple, createBot: simpleBot, starts: [{ startLives: 9 }, { level: 12, width: 390 }] },
  {
    rules: classic,
    createBot: classicBot,
    starts: [{}, { mode: 'single' }, { level: 4, startLives: 9 }, { level: 11, startLives: 9 }],
  },
  {
    rules: arkanoid,
    createBot: arkanoidBot,
    starts: [{}, { level: 9 }, { level: 22 }, { level: 33, startLives: 9 }, { rows: 3 }],
  },
  {
    rules: arkanoid,
    createBot: arkanoidBot,
    starts: [{ mode: 'upgrades' }, { mode: 'upgrades', startLives: 9 }],
    // A mode that came after its version was recorded has a file of its own. These runs reach the boss.
    suffix: '-upgrades',
    maxTicks: 20 * 3600,
  },
  ...[
    { rules: simple, createBot: simpleBot },
    { rules: classic, createBot: classicBot },
    { rules: arkanoid, createBot: arkanoidBot },
  ].map((game) => ({
    ...game,
    starts: [{ mode: 'versus' }],
    suffix: '-versus',
    maxTicks: 4 * 3600,
  })),
];

/** With the options as recorded, since a later release may add one. */
const hashOf = (run, { options } = run) =>
  createHash('sha256')
    .update(JSON.stringify({ ...run.snapshot(), options }))
    .digest('hex');

/** A command that no bot gives, so that deaths and every device are recorded too. */
function slip(actions, random) {
  const point = (reach) => ({ x: random.integer(-reach, reach), y: random.integer(-reach, reach) });
  return random.pick([
    { held: [], pressed: [random.pick(actions)] },
    { held: [], pressed: [], pointer: point(600) },
    { held: [], pressed: [], stick: point(100) },
    { held: [], pressed: [], size: { width: random.integer(320, 1920), height: 700 } },
  ]);
}

function recordRuns({ rules, createBot, starts, maxTicks = MAX_TICKS }) {
  return starts.flatMap((options, index) =>
    [0, 0.03].map((slipChance) => {
      const run = createRun(rules, { seed: index + 1, options });
      const bots = (run.status.players ?? [0]).map((_, player) => createBot({ player }));
      const random = createRandom(index);
      while (run.status.outcome === 'playing' && run.tick < maxTicks) {
        const commands = bots.map((bot) => bot(run.state));
        run.step(
          commands.map((command) =>
            random.chance(slipChance) ? slip(rules.actions, random) : command,
          ),
        );
      }
      return { record: run.record(), status: run.status, hash: hashOf(run) };
    }),
  );
}

describe.each(GAMES.map((game) => ({ suffix: '', ...game })))('$rules.id $suffix', (game) => {
  const { id, version } = game.rules;
  const folder = new URL(`../../../packages/${id}/fixtures/`, import.meta.url);
  const file = new URL(`runs-v${version}${game.suffix}.json`, folder);

  test('plays its recorded runs as before, or else has a new rules.version', () => {
    // An existing file is never written again, so a change of play cannot be recorded over.
    if (process.env.RECORD_RUNS && !existsSync(file)) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, `${JSON.stringify(recordRuns(game), null, 2)}\n`);
    }
    expect(existsSync(file), 'record this version: RECORD_RUNS=1 pnpm test:unit').toBe(true);

    const runs = JSON.parse(readFileSync(file, 'utf8'));
    expect(runs.length).toBeGreaterThan(0);
    for (const { record, status, hash } of runs) {
      const run = playRecord(game.rules, record);
      expect(run.options).toMatchObject(record.options);
      expect({ ...run.status, hash: hashOf(run, record) }).toEqual({ ...status, hash });
    }
  });
});
