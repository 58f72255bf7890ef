import { createRandom, IDLE, restoreRun, SEATS, type Command } from '@lilypad-arcade/engine';
import { circleOverlapsBox } from '@lilypad-arcade/geometry';
import { expect, test } from 'vitest';
import { createBot } from '../../bot/index.js';
import { commandFrom } from '../../versus/seat-view.js';
import { cellBox } from '../grid.js';
import { rules, type Action, type MatchPlayer, type MatchState } from '../index.js';
import { WORLD } from '../state.js';
import { idle, newMatch, playOut, playUntil, rally, shoot, type Match } from './match.fixture.js';
import { ballFrom, gridFrom, movingFrom, paddleFrom, rivalOf } from './seats.js';
import { WALLS } from './walls.js';

const bots = () => SEATS.map((player) => createBot({ player }));

/** The same moment with the seats swapped. */
function swapped(state: MatchState): MatchState {
  const turn = (player: MatchPlayer): MatchPlayer => ({
    ...player,
    paddle: paddleFrom(1, player.paddle),
    capsule: player.capsule && movingFrom(1, player.capsule),
    lasers: player.lasers.map((laser) => movingFrom(1, laser)),
  });
  return {
    ...state,
    server: rivalOf(state.server),
    victor: state.victor === null ? null : rivalOf(state.victor),
    players: [turn(state.players[1]), turn(state.players[0])],
    balls: state.balls.map((ball) => ({ ...ballFrom(1, ball), owner: rivalOf(ball.owner) })),
    grid: gridFrom(1, state.grid),
  };
}

/** Turning the field round changes the last bits of a place. */
const rounded = (state: MatchState) =>
  JSON.parse(JSON.stringify(state), (_, value) =>
    typeof value === 'number' ? Math.round(value * 1000 + 0.123) : value,
  );

test('with the seats swapped, a match plays the same', () => {
  const seen = new Set<string>();
  for (const seed of [1, 2]) {
    const match = newMatch(seed);
    const players = bots();
    while (match.status.outcome === 'playing') {
      // At the very middle of a paddle, the last bit of a place decides which way a ball leans.
      for (const ball of match.state.balls) ball.x += Math.sign(260 - ball.x) * 1e-6;
      const snapshot = match.snapshot();
      const twin = restoreRun(rules, {
        ...snapshot,
        state: swapped(snapshot.state),
      }) as unknown as Match;
      for (let tick = 0; tick < 40; tick++) {
        const commands = players.map((player) => player(match.state));
        for (const { type } of match.step(commands)) seen.add(type);
        twin.step(commands.toReversed().map((command) => commandFrom(1, command)));
      }
      expect(rounded(twin.state)).toEqual(rounded(swapped(match.state)));
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['smash', 'power', 'shoot', 'drop', 'save', 'goal', 'win']),
  );
});

test('of two goals in one tick only the server’s counts', () => {
  const servers = [1, 2, 3, 4, 5, 6].map((seed) => {
    const match = rally('.', seed);
    for (const seat of SEATS) shoot(match, seat, 30, 60, 0);
    expect(playUntil(match, 'goal')).toMatchObject([{ player: match.state.server }]);
    return match.state.server;
  });
  expect(new Set(servers).size).toBe(2);
});

test('keys reach any ball that comes off the nearest brick, even when first pressed 300 ms later', () => {
  const rows = Math.max(...WALLS.map(({ layout }) => layout.trim().split(/\s+/).length));
  for (let paddleX = 42; paddleX < WORLD.width; paddleX += 109) {
    for (let offset = -40; offset <= 40; offset += 5) {
      const match = rally('SSSSSSSSSSSSS '.repeat(rows));
      match.state.phaseTicks = 7 * 60;
      match.step({ ...IDLE, pointer: { x: paddleX, y: 0 } });
      shoot(match, 0, Math.min(Math.max(paddleX + offset, 7), WORLD.width - 7), 570, 180);
      playUntil(match, 'dent');
      for (let tick = 0; tick < 18; tick++) match.step(IDLE);
      const cues = playUntil(match, 'return', [createBot(), idle]);
      expect(
        cues.filter(({ type }) => type === 'drop'),
        `${paddleX} ${offset}`,
      ).toEqual([]);
    }
  }
});

test('at any speed a ball enters no brick and no wall, and soon meets a brick or an end', () => {
  const random = createRandom(1);
  for (let seed = 1; seed <= 150; seed++) {
    const match = rally(random.pick(WALLS).layout, seed);
    const speed = random.between(4.5, 150);
    const ball = shoot(
      match,
      random.pick(SEATS),
      random.between(7, 513),
      560,
      random.between(-61, 61),
      speed,
    );
    let quietTicks = 0;
    for (let tick = 0; tick < 300 && match.state.phase === 'rally' && !ball.hold; tick++) {
      ball.speed = speed;
      quietTicks = match.step(IDLE).some(({ type }) => type !== 'bank') ? 0 : quietTicks + 1;
      const { grid } = match.state;
      const core = { ...ball, radius: ball.radius - 0.01 };
      const inBrick = grid.cells.some(
        (brick, cell) => brick && circleOverlapsBox(core, cellBox(grid, cell)),
      );
      const inWall =
        ball.y > 0 && ball.y < WORLD.height && Math.abs(ball.x - 260) > 260 - core.radius;
      if (inBrick || inWall || quietTicks > 290) expect.fail(`Seed ${seed}, tick ${tick}.`);
    }
  }
});

test('a match ends with a winner in one to four minutes, between idle, mashing or practised players', () => {
  const random = createRandom(1);
  const masher = (): Command<Action> => {
    const keys = rules.actions.filter(() => random.chance(0.4));
    return { held: keys, pressed: keys, pointer: { x: random.integer(-50, 600), y: 0 } };
  };
  for (const players of [[idle, idle], [masher, masher], bots()]) {
    const { tick, status } = playOut(newMatch(3), players);
    expect(SEATS).toContain(status.winner);
    expect(tick / 60).toBeGreaterThan(60);
    expect(tick / 60).toBeLessThan(240);
  }
});
