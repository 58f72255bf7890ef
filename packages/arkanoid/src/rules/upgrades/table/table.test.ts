import { IDLE } from '@lilypad-arcade/engine';
import { expect, test } from 'vitest';
import { BONUSES } from '../../content/bonuses.js';
import { MAX_BALLS } from '../../effects/actions.js';
import { cellBox } from '../../grid.js';
import { UPGRADE_IDS, type UpgradeId } from '../ids.js';
import { lay, play, press, send, take, upgradeRun, type UpgradeRun } from '../run.fixture.js';

const wall = (kind: string, rows = 8) => `${kind.repeat(13)}\n`.repeat(rows);
/** A cell in the bottom row of a `wall`. */
const LOW_CELL = 7 * 13 + 6;

/** Round 2, a tick in, with these upgrades. With none, it has only one that leaves play alone. */
function runWith(...ids: UpgradeId[]) {
  const run = upgradeRun();
  for (const id of ids.length > 0 ? ids : ['newSkin' as const]) {
    run.state.level = 1;
    take(run, id);
  }
  run.step(IDLE);
  return run;
}

const count = (cues, type: string) => cues.filter((cue) => cue.type === type).length;
const bricks = ({ state }: UpgradeRun) => state.grid.cells.filter((brick) => brick !== null);
const bonuses = (run: UpgradeRun) => bricks(run).flatMap(({ bonus }) => bonus ?? []);
const times = (repeats: number, act: () => unknown[]) =>
  Array.from({ length: repeats }, act).flat();

/** Lets the ball hit a brick of this kind from below, in a fresh wall, so many times. */
function hit(run: UpgradeRun, repeats: number, kind = 'W') {
  return times(repeats, () => {
    const { x, y } = cellBox(lay(run, wall(kind)).state.grid, LOW_CELL);
    send(run, x, y + 20, -1);
    return play(run, 1);
  });
}

/** Lets the paddle return the ball so many times. */
function volley(run: UpgradeRun, repeats: number) {
  return times(repeats, () => {
    send(run, run.state.paddle.x + 5, 575, 1);
    return play(run, 1);
  });
}

/** Keeps the ball in mid-air, with no fireflies, for some seconds. */
function hover(run: UpgradeRun, seconds: number, command = IDLE) {
  lay(run, wall('3'));
  return times(seconds * 60, () => {
    send(run, 100, 400, -1);
    run.state.swarm.waitTicks = 0;
    return play(run, 1, command);
  });
}

/** Lets the only ball drop past the paddle. */
function drop(run: UpgradeRun) {
  run.state.balls.length = 1;
  send(run, 20, 615, 1);
  const cues = play(run, 10);
  while (run.state.interlude) run.step(IDLE);
  return cues;
}

/** How much wider the paddle is, faster the ball and dearer a brick than with no upgrade. */
function ratios(run: UpgradeRun) {
  const measure = (of: UpgradeRun) => {
    play(of, 40);
    send(of, 20, 500, -1);
    play(of, 1);
    const speed = 500 - of.state.balls[0]!.y;
    const { score } = of.state;
    const width = of.state.paddle.width;
    hit(of, 1, 'B');
    return [width, speed, of.state.score - score];
  };
  const plain = measure(runWith());
  const [width, speed, points] = measure(run).map((value, index) =>
    Number((value / plain[index]!).toFixed(2)),
  );
  return { width, speed, points };
}

const holdFire = { held: ['fire'], pressed: [] } as never;

/** What each upgrade's card promises. */
const PROMISES: Record<UpgradeId, (run: UpgradeRun) => void> = {
  tadpoles(run) {
    expect(run.state.balls).toHaveLength(3);
    drop(run);
    run.step(IDLE);
    expect(count(run.step(press('fire')), 'launch')).toBe(3);
  },
  frogspawn(run) {
    hit(run, 24);
    expect(run.state.balls).toHaveLength(1);
    hit(run, 1);
    expect(run.state.balls).toHaveLength(2);
  },
  fork(run) {
    volley(run, 5);
    expect(run.state.balls).toHaveLength(1);
    volley(run, 1);
    expect(run.state.balls).toHaveLength(2);
  },
  company(run) {
    hover(run, 7);
    expect(run.state.balls).toHaveLength(1);
    hover(run, 1.1);
    expect(run.state.balls).toHaveLength(2);
  },
  schooling(run) {
    expect(count(hit(run, 1, '2'), 'break')).toBe(1);
    run.state.balls.pop();
    expect(count(hit(run, 1, '2'), 'break')).toBe(0);
  },
  flood(run) {
    expect(run.state.balls).toHaveLength(5);
    expect(ratios(run).width).toBe(0.9);
  },

  peashooter(run) {
    expect(count(hover(run, 5), 'laser')).toBe(0);
    expect(count(hover(run, 5, holdFire), 'laser')).toBe(9);
  },
  salute(run) {
    expect(count(volley(run, 1), 'laser')).toBe(7);
    // Until its bolts are clear of the paddle, they would turn the next ball.
    play(run, 5);
    expect(count(volley(run, 1), 'laser')).toBe(7);
  },
  stinger(run) {
    const shots = hover(run, 3).filter(({ type }) => type === 'laser');
    expect(shots).toEqual(Array(3).fill({ type: 'laser', x: 100, y: 400 }));
  },
  sentry: (run) => expect(count(hover(run, 3.9), 'laser')).toBe(7),
  echo: (run) => expect(count(hit(run, 6), 'laser')).toBe(6),
  hailstorm(run) {
    expect(ratios(run).speed).toBe(1.1);
    expect(count(hover(run, 5, holdFire), 'laser')).toBeGreaterThan(17);
  },

  marshGas(run) {
    const bombs = (of) => bricks(of).filter(({ kind }) => kind === '*').length;
    expect(bombs(run) - bombs(runWith())).toBe(6);
  },
  hotHead: (run) => expect(explodingShare(run)).toBeCloseTo(0.2, 1),
  firecracker(run) {
    expect(count(hit(run, 9, '3'), 'break')).toBe(0);
    expect(count([...hit(run, 1, '3'), ...play(run, 10)], 'break')).toBe(6);
  },
  lightning(run) {
    const cues = hit(run, 10);
    expect([count(cues, 'zap'), count(cues, 'break')]).toEqual([2, 12]);
  },
  thunder(run) {
    lay(run, `${'.'.repeat(13)}\n${wall('3')}`);
    const bounces = times(5, () => (send(run, 100, 8, -1), play(run, 1)));
    expect(count([...bounces, ...play(run, 10)], 'blast')).toBe(1);
  },
  powderKeg(run) {
    expect(run.state.lives).toBe(2);
    expect(explodingShare(run)).toBeCloseTo(0.6, 1);
    expect(take(upgradeRun(1, { startLives: 1 }), 'powderKeg').state.lives).toBe(1);
  },

  ironBall: (run) => expect(count(hit(run, 1, '3'), 'break')).toBe(1),
  cleaver: (run) => expect(count(hit(run, 2), 'break')).toBe(6),
  comet(run) {
    volley(run, 4);
    expect(count(hit(run, 1, '3'), 'break')).toBe(0);
    volley(run, 1);
    expect(count(hit(run, 1, '3'), 'break')).toBe(1);
    hover(run, 2);
    expect(count(hit(run, 1, '3'), 'break')).toBe(0);
  },
  lanterns(run) {
    const zapsWithin = (of) => {
      lay(of, wall('3'));
      return count(
        times(170, () => (send(of, 100, 400, -1), play(of, 1))),
        'zap',
      );
    };
    expect([zapsWithin(runWith()), zapsWithin(run)]).toEqual([0, 1]);
  },
  landslide(run) {
    const whole = runWith().state.grid.remaining;
    expect(run.state.grid.remaining).toBe(Math.ceil(whole * 0.75));
    expect(bricks(run)).toHaveLength(run.state.grid.remaining);
  },
  meteor(run) {
    expect(bonuses(run)).toEqual([]);
    hover(run, 0.5);
    expect(count(hit(run, 1, '3'), 'break')).toBe(1);
    hover(run, 1);
    expect(count(hit(run, 1, '3'), 'break')).toBe(0);
  },

  broadLeaf: (run) => expect(ratios(run)).toEqual({ width: 1.2, speed: 1, points: 1 }),
  stillWater: (run) => expect(ratios(run)).toEqual({ width: 1, speed: 0.88, points: 1 }),
  bark(run) {
    run.state.paddle.wear = 14;
    hit(run, 2);
    expect(run.state.paddle.wear).toBe(8);
  },
  net(run) {
    expect([1, 2, 3].map(() => count(drop(run), 'miss'))).toEqual([0, 0, 1]);
    expect(run.state.held).toEqual({});
  },
  newSkin(run) {
    const lives = [1, 2, 3, 4].map(() => take(run, 'bark').state.lives);
    expect(lives).toEqual([3, 3, 3, 4]);
  },
  rampart: (run) => expect(ratios(run)).toEqual({ width: 1.5, speed: 1, points: 0.7 }),

  luckyDip(run) {
    const good = (of) => bonuses(of).filter((kind) => BONUSES[kind].good).length;
    expect(good(run) - good(runWith())).toBe(5);
  },
  magnet(run) {
    const [x, y] = [60, 400];
    run.state.extras.falling.push({ kind: 'W', x, y, previous: { x, y }, width: 32, height: 16 });
    play(run, 80);
    expect(run.state.extras.active).toMatchObject([{ kind: 'W', fullTicks: 2 * 600 }]);
  },
  nestEgg(run) {
    expect(take(run, 'bark').state.score).toBe(10_000);
    drop(run);
    expect(take(run, 'bark').state.score).toBe(10_000);
  },
  allIn(run) {
    expect(ratios(run).points).toBe(3);
    drop(run);
    expect(run.state.held).toEqual({});
  },
  roulette(run) {
    hit(run, 14);
    expect(run.state.extras.falling).toHaveLength(0);
    hit(run, 1);
    expect(run.state.extras.falling).toHaveLength(1);
  },
  wildCard(run) {
    expect(Object.keys(run.state.held)).toHaveLength(3);
    run.state.held = { wildCard: 1 };
    expect(ratios(run).width).toBe(0.9);
  },
};

function explodingShare(run: UpgradeRun) {
  const fuses = times(400, () => (hit(run, 1), run.state.extras.fuses.splice(0)));
  return fuses.length / 400;
}

test.each(UPGRADE_IDS)('%s does what its card says', (id) => PROMISES[id](runWith(id)));

test('a second of an upgrade adds as much again, or makes it act twice as often', () => {
  expect(ratios(runWith('broadLeaf', 'broadLeaf')).width).toBe(1.4);
  expect(count(hit(runWith('lightning', 'lightning'), 10), 'zap')).toBe(4);
});

test('upgrades combine: every ball of a shoal has a stinger', () => {
  const run = lay(runWith('tadpoles', 'stinger'), wall('3'));
  run.step(press('fire'));
  expect(count(play(run, 60), 'laser')).toBe(3);
});

test.each([
  ['knocks a falling ball back up, and is spent', 0, 1, -1, 0],
  ['passes beside a falling ball', 15, 1, 1, 1],
  ['passes through a rising ball', 0, -1, -1, 1],
] as const)('a bolt %s', (_, aside, way, wayAfter, boltsLeft) => {
  const run = lay(runWith('peashooter'), wall('3', 1));
  run.step(press('fire'));
  run.state.lasers.length = 1;
  send(run, run.state.lasers[0]!.x + aside, 480, way);
  play(run, 18);
  expect([run.state.balls[0]!.direction.y, run.state.lasers.length]).toEqual([wayAfter, boltsLeft]);
});

test('a falling ball is not turned by its own stinger', () => {
  const run = runWith('stinger');
  hover(run, 0.9);
  send(run, 100, 400, 1);
  expect([count(play(run, 15), 'laser'), run.state.balls[0]!.direction.y]).toEqual([1, 1]);
});

test('with every upgrade at once, walls fall, their count stays true, and balls stay few enough', () => {
  const run = runWith(...UPGRADE_IDS);
  run.state.level = 12;
  take(run, 'flood');
  while (!run.state.choice && run.status.outcome === 'playing') {
    run.step({ ...press('fire'), pointer: { x: run.state.balls[0]?.x ?? 0, y: 0 } });
    expect(run.state.balls.length).toBeLessThanOrEqual(MAX_BALLS);
  }
  expect(run.state.choice).not.toBeNull();
  expect(bricks(run).filter(({ kind }) => !'=@'.includes(kind))).toEqual([]);
});
