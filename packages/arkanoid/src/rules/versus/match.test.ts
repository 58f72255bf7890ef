import { IDLE, SEATS, type Command, type Seat } from '@lilypad-arcade/engine';
import { describe, expect, test } from 'vitest';
import { createGrid } from '../grid.js';
import type { Action } from '../index.js';
import {
  collect,
  FIRE,
  idle,
  newMatch,
  playOut,
  playUntil,
  rally,
  score,
  shoot,
} from './match.fixture.js';
import { HEAT_TICKS, REBOUND_SPEED } from './pressure.js';
import { pointFrom, rivalOf } from './seats.js';
import { WALLS } from './walls.js';

const types = (cues: readonly { type: string }[]) => cues.map(({ type }) => type);
const only = (seat: Seat, command: Command<Action>) =>
  SEATS.map((each) => (each === seat ? command : IDLE));

describe('the opening', () => {
  test('the first player is at the bottom and the second at the top, and both move as the screen does', () => {
    const match = newMatch();
    match.step([
      { held: ['left'], pressed: ['left'] },
      { ...IDLE, pointer: { x: 400, y: 0 } },
    ]);
    expect(match.state.players).toMatchObject([
      { paddle: { x: 258, y: 592 } },
      { paddle: { x: 400, y: 48 } },
    ]);
  });

  test('a count of three holds both balls, whatever is pressed', () => {
    const match = newMatch();
    const cues = playUntil(match, 'go', [() => FIRE, () => FIRE]);
    expect(cues).toMatchObject([{ left: 3 }, { left: 2 }, { left: 1 }, { type: 'go' }]);
    expect(match.tick).toBe(180);
  });

  test('balls leave by themselves, and who is first is drawn by the seed and then goes by turns', () => {
    const openers = [1, 2, 3, 4, 5, 6].map((seed) => {
      const match = newMatch(seed);
      const { player } = playUntil(match, 'serve').at(-1)!;
      expect(playUntil(match, 'serve').at(-1)!.player).toBe(rivalOf(player));
      score(match, 0);
      expect(playUntil(match, 'serve').at(-1)!.player).toBe(rivalOf(player));
      return player;
    });
    expect(new Set(openers).size).toBe(2);
  });

  test('level, score and lives change nothing, and rounds or a custom screen are refused', () => {
    expect(newMatch(1, { level: 33, startScore: 500, startLives: 1 }).state).toEqual(
      newMatch().state,
    );
    for (const options of [{ rows: 3 }, { rounds: [{ name: 'Mine', layout: 'R' }] }]) {
      expect(() => newMatch(1, options)).toThrow(expect.objectContaining({ option: 'mode' }));
    }
  });
});

describe('walls', () => {
  test.each(WALLS)('$name looks the same from both ends, and has no gold', (wall) => {
    const { cells, remaining } = createGrid(wall, 1);
    expect(cells.toReversed()).toEqual(cells);
    expect(cells.filter(Boolean)).toHaveLength(remaining);
  });

  test('each round brings a whole new wall, and the seeds bring them all', () => {
    const names = new Set<string>();
    for (let seed = 1; seed <= 20; seed++) {
      const match = newMatch(seed);
      const { name } = match.state.grid;
      score(match, 1);
      playUntil(match, 'build');
      const { grid } = match.state;
      expect(grid.name).not.toBe(name);
      expect(grid).toMatchObject(
        createGrid(
          WALLS.find((wall) => wall.name === grid.name)!,
          1,
        ),
      );
      names.add(name).add(grid.name);
    }
    expect(names.size).toBe(WALLS.length);
  });
});

describe.each(SEATS)('for seat %i', (seat) => {
  const rival = rivalOf(seat);

  test('fire launches their ball alone', () => {
    expect(rally().step(only(seat, FIRE))).toMatchObject([{ type: 'serve', player: seat }]);
  });

  test('a ball past the other paddle is a goal, and five win once the last has been seen', () => {
    const match = newMatch();
    score(match, rival);
    for (let goal = 0; goal < 5; goal++) score(match, seat);
    expect(match.status).toMatchObject({ outcome: 'playing', score: 6, level: 6 });
    expect(match.status).not.toHaveProperty('winner');
    const { status } = playOut(match);
    expect(status).toMatchObject({ outcome: 'won', winner: seat });
    expect([status.players![seat], status.players![rival]]).toEqual([
      { score: 5, lives: 4 },
      { score: 1, lives: 0 },
    ]);
  });

  test('a return makes the ball theirs', () => {
    const match = rally();
    const ball = shoot(match, rival, 260, 100, 0);
    playUntil(match, 'return');
    expect(ball.owner).toBe(seat);
  });

  test('dropping their own ball costs no goal, but hands it to the rival', () => {
    const match = rally();
    const ball = shoot(match, seat, 30, 560, 180);
    playUntil(match, 'drop');
    expect(match.status.score).toBe(0);
    expect(ball.owner).toBe(rival);
    expect(playUntil(match, 'serve')).toMatchObject([{ player: rival }]);
  });

  test('a brick slows a ball, and counts for its owner', () => {
    const match = rally('R');
    const ball = shoot(match, seat, 100, 400, 0, 10);
    playUntil(match, 'smash');
    expect(ball.speed).toBe(REBOUND_SPEED);
    expect([match.state.players[seat].bricks, match.state.players[rival].bricks]).toEqual([1, 0]);
  });

  test('a capsule falls towards whoever broke the brick, from either side of the wall', () => {
    const falls = [];
    for (let seed = 1; seed <= 24; seed++) {
      const match = rally('R', seed);
      const fromBehind = seed % 2 === 0;
      shoot(match, seat, 100, fromBehind ? 250 : 390, fromBehind ? 180 : 0);
      playUntil(match, 'smash');
      const { capsule } = match.state.players[seat];
      expect(match.state.players[rival].capsule).toBeNull();
      if (capsule)
        falls.push(
          `${fromBehind} ${pointFrom(seat, capsule).y - pointFrom(seat, capsule.previous).y}`,
        );
    }
    expect(new Set(falls)).toEqual(new Set(['true 2.5', 'false 2.5']));
  });

  test('Enlarge widens their paddle until the next goal', () => {
    const match = rally();
    collect(match, seat, 'enlarge');
    for (let tick = 0; tick < 20; tick++) match.step(IDLE);
    expect(match.state.players[seat].paddle.width).toBe(126);
    score(match, seat);
    playUntil(match, 'build');
    expect(match.state.players[seat].paddle.width).toBe(84);
  });

  test('Laser breaks bricks, and then chips the other paddle down to a limit', () => {
    const match = rally('R');
    collect(match, seat, 'laser');
    // In line with one cannon, however narrow it gets.
    match.state.players[rival].paddle.x += 34;
    const cues = Array.from({ length: 400 }, () =>
      match.step(only(seat, { held: ['fire'], pressed: [] })),
    ).flat();
    expect(cues.filter(({ type }) => type === 'smash')).toMatchObject([{ player: seat }]);
    expect(match.state.players[rival].paddle.width).toBe(52);
    expect(match.state.players[seat].paddle.wear).toBe(0);
  });

  test('Disrupt gives them another ball, up to four in all, and a dropped spare is gone', () => {
    const match = rally();
    for (let capsule = 0; capsule < 3; capsule++) collect(match, seat, 'disrupt');
    expect(match.state.balls.filter(({ owner }) => owner === seat)).toHaveLength(3);
    shoot(match, seat, 30, 560, 180);
    playUntil(match, 'drop');
    expect(match.state.balls).toHaveLength(3);
  });

  test('Fire makes their next two shots burn through the wall, silver too', () => {
    const match = rally('S S S');
    collect(match, seat, 'fire');
    match.step(only(seat, FIRE));
    const ball = match.state.balls.find(({ owner }) => owner === seat)!;
    for (let brick = 0; brick < 3; brick++)
      expect(types(playUntil(match, 'smash'))).not.toContain('dent');
    for (const blazing of [true, false]) {
      shoot(match, seat, 260, 560, 180);
      playUntil(match, 'return');
      expect(ball.blazing).toBe(blazing);
    }
  });

  test('Guard saves one goal, and makes that ball theirs', () => {
    const match = rally();
    collect(match, seat, 'guard');
    shoot(match, rival, 30, 60, 0);
    expect(playUntil(match, 'goal')).toMatchObject([
      { type: 'save', player: seat },
      { type: 'goal', player: seat },
    ]);

    const again = rally();
    collect(again, seat, 'guard');
    shoot(again, rival, 30, 60, 0);
    playUntil(again, 'save');
    expect(again.state.players[seat].guard).toBe(false);
  });

  test('returns quicken through a rally, and after 8 seconds they blaze and chip the paddle', () => {
    const match = rally();
    const returns = [0, HEAT_TICKS - 60, HEAT_TICKS].map((phaseTicks) => {
      match.state.phaseTicks = phaseTicks;
      const ball = shoot(match, seat, 260, 560, 180);
      const chipped = types(playUntil(match, 'return')).includes('chip');
      return { speed: ball.speed, heated: [ball.blazing, chipped] };
    });
    expect(returns.map(({ heated }) => heated.join())).toEqual([
      'false,false',
      'false,false',
      'true,true',
    ]);
    expect(returns[1]!.speed).toBeGreaterThan(returns[0]!.speed + 2);
  });

  test.each([
    [{ goals: 1 }, { bricks: 50 }],
    [{ bricks: 1 }, {}],
  ])('when time is up, %o beats %o', (own, other) => {
    const match = rally();
    Object.assign(match.state.players[seat], own);
    Object.assign(match.state.players[rival], other);
    match.state.ticksLeft = 1;
    expect(playOut(match).status.winner).toBe(seat);
  });
});

test('a match in which nothing ever happens is tossed for within four minutes', () => {
  const winners = [1, 2, 3, 4, 5, 6].map((seed) => {
    const { tick, status } = playOut(rally('.', seed), [idle, idle]);
    expect(tick).toBeLessThanOrEqual(240 * 60);
    return status.winner;
  });
  expect(new Set(winners)).toEqual(new Set(SEATS));
});
