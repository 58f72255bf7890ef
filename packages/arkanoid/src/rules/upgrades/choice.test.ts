import { createRun, IDLE, OptionError, playRecord, restoreRun } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../bot/index.js';
import { rules } from '../index.js';
import { CALM_TICKS, TAKEN_TICKS } from './choice.js';
import { FAMILY_OF, UPGRADE_IDS } from './ids.js';
import { BRICKS_PER_WOUND } from './nest.js';
import { offersAfter } from './offers.js';
import { play, press, reachChoice, send, take, upgradeRun } from './run.fixture.js';
import { UPGRADES } from './table/index.js';
import { createWall, LAST_LEVEL } from './walls.js';

const SEEDS = Array.from({ length: 30 }, (_, index) => index * 7919);
const WALLS = Array.from({ length: LAST_LEVEL - 1 }, (_, index) => index + 1);

function atCalmChoice() {
  const run = upgradeRun();
  const choice = reachChoice(run);
  play(run, CALM_TICKS);
  return { run, choice };
}

test('a wall does not depend on the order in which upgrades were taken', () => {
  const [first, second] = [
    { meteor: 1, luckyDip: 1 },
    { luckyDip: 1, meteor: 1 },
  ].map((held) => {
    const { run } = atCalmChoice();
    run.state.held = held;
    run.step({ held: [], pressed: ['fire'] });
    play(run, TAKEN_TICKS);
    return run.state;
  });
  expect(first.level).toBe(2);
  expect(first).toEqual(second);
});

describe('a choice', () => {
  test('waits for as long as the player likes, and fire then takes a card and begins the next round', () => {
    const { run, choice } = atCalmChoice();
    play(run, 5000);
    expect([run.state.level, run.state.held]).toEqual([1, {}]);
    const upgrade = choice.offers[1]!;
    expect(run.step(press('fire'))).toEqual([{ type: 'take', upgrade }]);
    expect(play(run, TAKEN_TICKS, press('fire', 'left'))).toEqual([{ type: 'round' }]);
    expect(run.state).toMatchObject({ level: 2, choice: null, held: { [upgrade]: 1 } });
    expect(run.state.balls[0]!.hold).not.toBeNull();
  });

  test('a key moves the cursor once, however long it is held, and not past the ends', () => {
    const { run, choice } = atCalmChoice();
    run.step(press('left'));
    run.step(press('left'));
    expect(choice.cursor).toBe(0);
    run.step(press('right'));
    play(run, 60, { held: ['right'], pressed: [] });
    expect(choice.cursor).toBe(1);
  });

  test('a stick moves it once for each flick, even one that wavers', () => {
    const { run, choice } = atCalmChoice();
    const cursors = [20, -90, 0, 55, 45, 55, 100, 10, 60].map((x) => {
      run.step({ ...IDLE, stick: { x, y: 0 } });
      return choice.cursor;
    });
    expect(cursors).toEqual([1, 0, 0, 1, 1, 1, 1, 1, 2]);
  });

  test.each([
    [5, 0],
    [170, 0],
    [180, 1],
    [350, 2],
    [515, 2],
  ])('a click at %i takes card %i', (x, card) => {
    const { run, choice } = atCalmChoice();
    run.step({ ...press('fire'), pointer: { x, y: 300 } });
    expect(Object.keys(run.state.held)[0]).toBe(choice.offers[card]);
  });

  test.each([
    { x: 260, y: 60 },
    { x: 60, y: 900 },
    { x: 700, y: 300 },
  ])('a click or a tap at %j takes nothing, and a key still does', (pointer) => {
    const { run, choice } = atCalmChoice();
    run.step({ ...press('fire'), pointer });
    run.step(IDLE);
    run.step({ held: ['fire'], pressed: [], pointer });
    run.step({ held: [], pressed: ['fire'] });
    run.step(IDLE);
    expect(choice.takenTicks).toBeNull();
    run.step(press('fire'));
    expect(choice.takenTicks).toBe(0);
  });

  test('a player who keeps tapping a card gets it, but not in the first two seconds', () => {
    const run = upgradeRun();
    const choice = reachChoice(run);
    for (let tap = 0; tap < 20 && choice.takenTicks === null; tap++) {
      play(run, 19);
      run.step({ ...press('fire'), pointer: { x: 80, y: 300 } });
    }
    expect([choice.takenTicks, choice.cursor, choice.ticks >= 120]).toEqual([0, 0, true]);
  });

  test('a player who keeps tapping fire takes nothing', () => {
    const run = upgradeRun();
    const choice = reachChoice(run);
    for (let tap = 0; tap < 20; tap++) {
      play(run, 29);
      run.step(press('fire'));
    }
    expect(choice.takenTicks).toBeNull();
  });

  test('a finger that has stayed down since the round takes nothing as it lifts', () => {
    const run = upgradeRun();
    const choice = reachChoice(run);
    play(run, 600, { held: ['fire'], pressed: [] });
    run.step({ held: [], pressed: ['fire'] });
    expect(choice.takenTicks).toBeNull();
  });
});

describe('the offers', () => {
  test('leave out a card that could no longer pay', () => {
    const offered = (level) => SEEDS.flatMap((seed) => offersAfter({ seed, level, held: {} }));
    expect([...offered(1), ...offered(15)]).toEqual(expect.arrayContaining(['newSkin', 'nestEgg']));
    expect([16, 17, 18, 19].flatMap(offered)).not.toContain('newSkin');
    expect(offered(19)).not.toContain('nestEgg');
  });

  const offersOf = (seed) => WALLS.map((level) => offersAfter({ seed, level, held: {} }));

  test('are of three families, and every upgrade comes up', () => {
    const choices = SEEDS.flatMap(offersOf);
    for (const offers of choices) expect(new Set(offers.map((id) => FAMILY_OF[id])).size).toBe(3);
    expect(new Set(choices.flat())).toEqual(new Set(UPGRADE_IDS));
    expect(UPGRADE_IDS.length).toBeGreaterThanOrEqual(30);
  });

  test('and the walls are the same for one seed, however it is played', () => {
    const [idle, busy] = [upgradeRun(5), upgradeRun(5)];
    const bot = createBot();
    while (busy.tick < 900) busy.step(bot(busy.state));
    take(idle, 'broadLeaf');
    take(busy, 'sentry');
    expect(busy.state.grid).toEqual(idle.state.grid);
    expect(reachChoice(busy).offers).toEqual(reachChoice(idle).offers);
    expect(take(upgradeRun(6), 'sentry').state.grid).not.toEqual(
      take(upgradeRun(5), 'sentry').state.grid,
    );
  });

  test('leave out what the player can have no more of, and change nothing else', () => {
    const [first, ...rest] = offersAfter({ seed: 3, level: 4, held: {} });
    const [other, ...same] = offersAfter({
      seed: 3,
      level: 4,
      held: { [first!]: UPGRADES[first!].max },
    });
    expect(other).not.toBe(first);
    expect([FAMILY_OF[other!], same]).toEqual([FAMILY_OF[first!], rest]);
  });
});

test('the walls of a run are valid, symmetrical and all different, and use the new bricks', () => {
  for (const seed of SEEDS) {
    const rounds = WALLS.map((level) => createWall(seed, level));
    createRun(rules, { options: { rounds } });
    expect(new Set(rounds.map(({ name }) => name)).size).toBe(WALLS.length);
    const rows = rounds.flatMap(({ layout }) => layout.split('\n'));
    expect(rows.map((row) => Array.from(row).toReversed().join(''))).toEqual(rows);
    for (const kind of [/\*/, /!/, /V/, /[23]/, /[=@]/]) expect(rows.join('')).toMatch(kind);
  }
});

describe('the boss', () => {
  function atBoss() {
    const run = upgradeRun();
    run.state.level = LAST_LEVEL - 1;
    return take(run, 'broadLeaf');
  }

  test('is wounded by what his nest loses, and it grows back', () => {
    const run = atBoss();
    const { grid, boss } = run.state;
    const whole = grid.remaining;
    run.state.extras.fuses.push({ cell: 19, ticksLeft: 1 }, { cell: 16, ticksLeft: 1 });
    play(run, 2);
    expect(whole - grid.remaining).toBeGreaterThanOrEqual(BRICKS_PER_WOUND);
    expect(boss!.damage).toBe(1);
    const left = grid.remaining;
    send(run, 10, 500, -1);
    play(run, 80);
    expect(grid.remaining).toBeGreaterThan(left);
  });

  test('ends the run, with no choice after him', () => {
    const run = atBoss();
    run.state.boss!.damage = run.state.boss!.strength;
    while (run.status.outcome === 'playing') run.step(IDLE);
    expect(run.state).toMatchObject({ outcome: 'won', level: LAST_LEVEL, choice: null });
    expect(run.state.grid.remaining).toBe(0);
  });
});

test('a run starts at round 1 whatever `level` says, and refuses rounds of the host’s', () => {
  expect(upgradeRun(1, { level: 30 }).status.level).toBe(1);
  expect(() => upgradeRun(1, { rounds: [{ name: 'A', layout: 'W' }] })).toThrow(OptionError);
  expect(() => upgradeRun(1, { rows: 3 })).toThrow(OptionError);
});

test('a run that is saved in a choice goes on as its record does', () => {
  const run = upgradeRun(2);
  const bot = createBot();
  while (!run.state.choice) run.step(bot(run.state));
  const restored = restoreRun(rules, JSON.parse(JSON.stringify(run.snapshot())));
  while (run.state.level < 2 || run.state.roundTicks < 300) {
    const command = bot(run.state);
    run.step(command);
    restored.step(command);
  }
  expect(Object.keys(run.state.held).length).toBeGreaterThan(0);
  expect(restored.snapshot()).toEqual(run.snapshot());
  expect(playRecord(rules, run.record()!).snapshot()).toEqual(run.snapshot());
});
