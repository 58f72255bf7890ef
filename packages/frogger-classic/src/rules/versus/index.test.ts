import { createRandom, IDLE } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../bot/index.js';
import { describeEnd } from '../../versus/lines.js';
import { rules } from '../index.js';
import { press } from '../scene.fixture.js';
import { rowY } from '../world.js';
import { createMatch, emptyMatch } from './match.fixture.js';
import { CLOCK_TICKS, isOpen } from './standing.js';
import type { MatchState } from './state.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const STARTS = [
  [240, rowY(0)],
  [432, rowY(0)],
];
const openHomes = (match: MatchState) => [0, 1, 2, 3, 4].filter((home) => isOpen(match, home));

describe('before a race', () => {
  test('the frogs wait on either side of the middle through an intro and a count of three', () => {
    const scene = emptyMatch();
    scene.waitFor('race');
    expect(scene.places()).toEqual(STARTS);
    expect(scene.run.tick).toBe(360);
    const heard = scene.cues.map(({ type }) => type).filter((type) => type !== 'rev');
    expect(heard).toEqual(['count', 'count', 'count', 'go']);
  });

  test('each may hop along the stage, to any place that the other may', () => {
    const scene = emptyMatch();
    scene.hop(['right'], ['left']);
    scene.hop(['right'], ['left']);
    expect(scene.places().map(([x]) => x)).toEqual([336, 336]);
  });

  test('no presses take a frog off the stage or into a wall', () => {
    for (const seed of SEEDS) {
      const scene = emptyMatch(seed);
      const random = createRandom(seed);
      const mash = (towards: 'left' | 'right') =>
        rules.actions.filter((action) => random.chance(action === towards ? seed / 12 : 0.05));
      while (scene.run.tick < 359) scene.press(mash('left'), mash('right'));
      expect(scene.cues.filter(({ type }) => type === 'death')).toEqual([]);
      expect(scene.places().map(([, y]) => y)).toEqual([rowY(0), rowY(0)]);
    }
  });
});

describe('a race', () => {
  test('is for one lit home, which the seed draws', () => {
    const lit = SEEDS.concat(13, 14, 15, 16).flatMap((seed) => {
      const scene = emptyMatch(seed);
      scene.waitFor('count');
      expect(openHomes(scene.state)).toHaveLength(1);
      return openHomes(scene.state);
    });
    expect(new Set(lit).size).toBe(5);
  });

  test('opens every free home after 15 seconds', () => {
    const scene = emptyMatch();
    scene.claim(0);
    scene.waitFor('race');
    scene.wait(899);
    expect(openHomes(scene.state)).toHaveLength(1);
    scene.wait(1);
    expect(openHomes(scene.state)).toHaveLength(4);
    const home = openHomes(scene.state).find((other) => other !== scene.state.litHome)!;
    scene.placeBelow(1, home);
    scene.hop([], ['up']);
    expect(scene.state.owners[home]).toBe(1);
  });

  test('a shut home kills, and a death costs 66 ticks and the way back, but nothing else', () => {
    const scene = emptyMatch();
    scene.waitFor('race');
    const before = scene.run.status;
    scene.placeBelow(1, (scene.state.litHome! + 1) % 5);
    scene.hop([], ['up']);
    expect(scene.cues.at(-1)).toMatchObject({ type: 'death', cause: 'occupied', player: 1 });
    scene.hop(['up'], ['up']);
    scene.wait(57);
    expect(scene.state.players[1].death).not.toBeNull();
    scene.wait(1);
    expect(scene.places()).toEqual([[240, rowY(1)], STARTS[1]]);
    expect(scene.run.status).toEqual(before);
  });

  test.each([0, 1] as const)(
    'player %i claims the home by a tick, and both start again',
    (seat) => {
      const scene = emptyMatch();
      scene.waitFor('race');
      const home = scene.state.litHome!;
      scene.placeBelow(seat);
      scene.press(seat === 0 ? ['up'] : [], seat === 1 ? ['up'] : []);
      scene.placeBelow(seat === 0 ? 1 : 0);
      scene.hop(seat === 1 ? ['up'] : [], seat === 0 ? ['up'] : []);
      scene.waitFor('count');
      expect(scene.state.owners[home]).toBe(seat);
      expect(scene.cues.filter(({ type }) => type === 'death')).toEqual([]);
      expect(scene.places()).toEqual(STARTS);
      expect(scene.state.litHome).not.toBe(home);
    },
  );

  test.each([0, 1] as const)(
    'a dead heat goes to player %i if that one has fewer homes',
    (seat) => {
      for (const seed of SEEDS.slice(0, 6)) {
        const scene = emptyMatch(seed);
        scene.claim(seat === 0 ? 1 : 0);
        scene.deadHeat();
        expect(scene.cues.at(-1)).toMatchObject({ type: 'claim', player: seat, deadHeat: true });
      }
    },
  );

  test('a dead heat between equals is tossed', () => {
    const victors = SEEDS.map((seed) => {
      const scene = emptyMatch(seed);
      scene.deadHeat();
      return scene.state.victor;
    });
    expect(new Set(victors)).toEqual(new Set([0, 1]));
  });
});

describe('a match', () => {
  test('three homes win a level, and the next is harder and has its homes free', () => {
    const scene = emptyMatch();
    scene.claim(0, 1, 1, 0);
    expect(scene.run.status.score).toBe(0);
    scene.claim(1);
    scene.waitFor('intro');
    expect(scene.run.status).toMatchObject({ level: 2, players: [{ score: 0 }, { score: 1 }] });
    expect(scene.state.owners).toEqual(Array(5).fill(null));
    expect(scene.state.lanes[11]!.things.map(({ kind }) => kind)).toContain('alligator');
  });

  test.each([
    [[0, 0, 0, 0, 0, 0], 0, 'Two levels to none.'],
    [[1, 1, 1, 0, 0, 0, 1, 1, 1], 1, 'Two levels to one.'],
  ] as const)('two levels win it, after a last cheer: %j', (claims, winner, line) => {
    const scene = emptyMatch();
    scene.claim(...claims);
    expect(scene.run.status).not.toHaveProperty('winner');
    scene.waitFor('over');
    expect(scene.run.status).toMatchObject({ outcome: 'won', winner });
    expect(describeEnd(scene.state)).toBe(line);
  });

  test('starts on the lanes of the option "level", and ignores a start score and lives', () => {
    const run = createMatch(1, { level: 3, startScore: 500, startLives: 9 });
    expect(run.state.lanes[6]!.things[0]!.kind).toBe('snake');
    expect(run.status).toEqual(createMatch().status);
  });

  test('has no lady frog, and its lanes run either way round', () => {
    const matches = SEEDS.map((seed) => createMatch(seed).state);
    const things = matches.flatMap(({ lanes }) => lanes.flatMap((lane) => lane.things));
    expect(things.filter(({ twist }) => twist === 'lady')).toEqual([]);
    const headings = matches.map(({ lanes }) => lanes.map(({ speed }) => Math.sign(speed)).join());
    expect(new Set(headings).size).toBe(2);
  });

  test.each([1, 2, 3])('on seed %i, swapping the seats swaps all that happens', (seed) => {
    const [run, swapped] = [createMatch(seed), createMatch(seed)];
    const bots = [createBot(), createBot({ player: 1 })];
    const random = createRandom(seed);
    const types = new Set<string>();
    while (run.status.score === 0) {
      // Only the start places differ, and only a new frog is on one.
      for (const [seat, { frog }] of run.state.players.entries()) {
        const twin = swapped.state.players[1 - seat]!.frog;
        if (twin.y === rowY(0)) Object.assign(twin, { x: frog.x, previousX: frog.previousX });
      }
      expect(swapped.state.players.toReversed()).toEqual(run.state.players);
      const commands = bots.map((bot) => (random.chance(0.02) ? press('up') : bot(run.state)));
      const cues = run.step(commands);
      swapped.step(commands.toReversed());
      for (const { type } of cues) types.add(type);
      expect(swapped.state.owners.map((owner) => (owner === null ? null : 1 - owner))).toEqual(
        run.state.owners,
      );
    }
    expect([...types]).toEqual(expect.arrayContaining(['death', 'claim', 'victory']));
  });
});

describe('when the clock runs out', () => {
  function atTime(...claims: (0 | 1)[]) {
    const scene = emptyMatch();
    scene.claim(...claims);
    scene.waitFor('race');
    scene.state.tick = CLOCK_TICKS - 1;
    scene.wait(1);
    return scene;
  }

  test.each([
    ['levels', [1, 1, 1, 0, 0]],
    ['homes', [0, 1, 1]],
  ] as const)('whoever is ahead in %s wins', (_, claims) => {
    const scene = atTime(...claims);
    scene.waitFor('over');
    expect(scene.run.status).toMatchObject({ winner: 1, players: [{ score: 0 }, { score: 1 }] });
    expect(describeEnd(scene.state)).toBe('Ahead when time ran out.');
  });

  test('between equals, any free home wins', () => {
    const scene = atTime(0, 1);
    expect(scene.cues.at(-1)).toEqual({ type: 'sudden-death' });
    expect(openHomes(scene.state)).toHaveLength(3);
    scene.claim(1);
    scene.waitFor('over');
    expect(scene.run.status.winner).toBe(1);
    expect(describeEnd(scene.state)).toBe('First home in sudden death.');
  });

  test.each([0, 1])('failing that, player %i wins by being further across', (seat) => {
    const scene = atTime();
    scene.hop(seat === 0 ? ['up'] : [], seat === 1 ? ['up'] : []);
    scene.waitFor('over');
    expect(scene.run.status.winner).toBe(seat);
    expect(describeEnd(scene.state)).toBe('Further across when time ran out.');
  });

  test('two idle players are parted by a toss, within four minutes', () => {
    const winners = SEEDS.slice(0, 6).map((seed) => {
      const run = createMatch(seed);
      while (run.tick < 240 * 60 && run.state.outcome === 'playing') run.step(IDLE);
      expect(run.state.decidedBy).toBe('toss');
      return run.status.winner;
    });
    expect(new Set(winners)).toEqual(new Set([0, 1]));
  });
});
