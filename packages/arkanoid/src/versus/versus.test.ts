import { SEATS } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { createSpeaker } from '@lilypad-arcade/sound';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createBot } from '../bot/index.js';
import { stampsBy } from '../draw/stamps.fixture.js';
import { game } from '../game.js';
import { hitShapes } from '../hit-shapes.js';
import { createKeyboardModelPlayer, createModelPlayer } from '../model-player/index.js';
import type { MatchCue, MatchState } from '../rules/index.js';
import {
  idle,
  newMatch,
  playOut,
  playUntil,
  rally,
  score,
  shoot,
} from '../rules/versus/match.fixture.js';
import { soundtrack } from '../sound.js';
import { createView } from './draw/index.js';
import { parts } from './index.js';

/** Each different cue of a few matches, with the state that it left. */
const moments = new Map<string, { cue: MatchCue; state: MatchState }>();

beforeAll(() => {
  vi.stubGlobal('Path2D', Object);
  for (const seed of [1, 2]) {
    const match = newMatch(seed);
    playOut(
      match,
      SEATS.map((player) => createBot({ player })),
      (cues) => {
        for (const cue of cues) {
          const name = `${cue.type} ${cue.type === 'power' ? cue.kind : cue.player}`;
          if (!moments.has(name)) moments.set(name, { cue, state: structuredClone(match.state) });
        }
      },
    );
  }
});
afterAll(() => void vi.unstubAllGlobals());

test('the game fetches the rules of a match only when that mode is asked for', async () => {
  expect(game.rules.load!({ mode: 'standard' })).toBeUndefined();
  await game.rules.load!({ mode: 'versus' });
  expect(game.modes!.find(({ id }) => id === 'versus')).toMatchObject({
    sides: 'bottom-top',
    readings: { score: 'Goals' },
  });
});

describe.each(SEATS)('in seat %i', (player) => {
  test.each([
    ['the bot', () => createBot({ player })],
    ['a model by pointer', () => createModelPlayer({ skill: SKILLS.novice, seed: 1, player })],
    ['a model by keys', () => createKeyboardModelPlayer({ skill: SKILLS.novice, seed: 1, player })],
  ])('%s, joining in mid-rally, beats an idle player', (_, create) => {
    const match = newMatch();
    playUntil(match, 'smash');
    const { status } = playOut(match, player === 0 ? [create(), idle] : [idle, create()]);
    expect(status.winner).toBe(player);
    expect(status.players![1 - player]!.score).toBeLessThan(3);
  });
});

test('the computer lets its own ball go, to stop one that would score', () => {
  const match = rally();
  shoot(match, 0, 60, 300, 180, 4.5);
  shoot(match, 1, 60, 360, 0, 4.5);
  const computer = createModelPlayer({ skill: SKILLS.expert, seed: 1 });
  expect(playUntil(match, 'return', [computer, idle]).at(-1)).toMatchObject({ x: 460 });
});

test('the end says what decided the match', () => {
  const lineFor = (first: object, second: object, ticksLeft = 0) => {
    const { state } = newMatch();
    Object.assign(state.players[0], first);
    Object.assign(state.players[1], second);
    return parts.describeEnd!({ ...state, victor: 1, ticksLeft });
  };
  expect(lineFor({ goals: 2 }, { goals: 5 }, 99)).toBe('5 goals to 2.');
  expect(lineFor({ goals: 3 }, { goals: 4 })).toBe('Time ran out with the goals at 4 to 3.');
  expect(lineFor({ bricks: 7 }, { bricks: 9 })).toMatch(/bricks decided: 9 to 7/);
  expect(lineFor({}, {})).toMatch(/toss/);
});

test('every cue has a valid effect, and the players’ returns differ', () => {
  const speaker = createSpeaker();
  expect(new Set([...moments.values()].map(({ cue }) => cue.type)).size).toBe(16);
  for (const { cue } of moments.values()) {
    expect(soundtrack.effect(cue)?.length, cue.type).toBeGreaterThan(0);
    speaker.play(soundtrack.effect(cue)!);
  }
  const [first, second] = SEATS.map((seat) =>
    soundtrack.effect(moments.get(`return ${seat}`)!.cue),
  );
  expect(first).not.toEqual(second);
});

test('the tune changes at match point, and makes way for the fanfare', () => {
  const match = newMatch();
  const tunes = [1, 2, 3, 4, 5].map(() => {
    score(match, 0);
    return soundtrack.tune!(match.state);
  });
  expect(tunes.map((tune) => tunes.indexOf(tune))).toEqual([0, 0, 0, 3, 4]);
  expect(tunes[4]).toBeUndefined();
});

test('drawing never changes the state, and nothing is stamped over a ball', () => {
  for (const settings of [{ alpha: 1 }, { alpha: 1, reducedMotion: true, highContrast: true }]) {
    const view = createView();
    for (const { cue, state } of moments.values()) {
      const before = structuredClone(state);
      view.react!(cue, state);
      const stamps = stampsBy(view, state, settings);
      expect(state).toEqual(before);
      expect(stamps.slice(stamps.length - state.balls.length).map(([, x, y]) => [x, y])).toEqual(
        state.balls.map(({ x, y }) => [expect.closeTo(x), expect.closeTo(y)]),
      );
    }
  }
});

test('the hit shapes of a match hold both paddles and goal lines, and every ball and brick', () => {
  const { state } = newMatch();
  const count = (kind: string) => hitShapes(state).filter((shape) => shape.kind === kind).length;
  expect(['player', 'hazard', 'target'].map(count)).toEqual([4, 2, state.grid.remaining]);
});
