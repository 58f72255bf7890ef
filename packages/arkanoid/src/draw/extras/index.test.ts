import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { createRun } from '@lilypad-arcade/engine';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { CUES } from '../../cues.fixture.js';
import type { EffectState } from '../../rules/effects/effect.js';
import type { Stats } from '../../rules/effects/stats.js';
import { rules, type Cue, type Round } from '../../rules/index.js';
import { startAt } from '../../rules/motion.js';
import { bonusSprite } from '../content/index.js';
import { createView } from '../index.js';
import { stampsBy } from '../stamps.fixture.js';

beforeAll(async () => {
  vi.stubGlobal('Path2D', Object);
  await createView().load!();
});
afterAll(() => void vi.unstubAllGlobals());

const SHOWN_STATS = [
  'gun',
  'sticky',
  'explosive',
  'energy',
  'weak',
  'scatter',
  'floor',
  'frozen',
  'drawsGood',
  'drawsBad',
] as const;

function stateOf(round: Partial<Round> = {}, stats: Partial<Stats> = {}) {
  const rounds = [{ name: 'Test', layout: 'V*R', ...round }];
  const state = createRun(rules, { seed: 1, options: { rounds } }).state as EffectState;
  if (state.extras) Object.assign(state.extras.stats, stats);
  return state;
}

/** What shows of a state after some cues. */
function seen(state: EffectState, cues: Cue[] = [], settings: Partial<Frame> = {}) {
  const view = createView();
  for (const cue of cues) view.react!(cue, state);
  return stampsBy(view, state, settings).filter(([, , , pose]) => (pose?.opacity ?? 1) > 0);
}

const chain = Array.from({ length: 252 }, (_, cell): Cue[] => {
  const box = { x: (cell % 14) * 37, y: Math.floor(cell / 14) * 22, width: 37, height: 22 };
  return [
    { type: 'break', kind: '*', points: 100, streak: cell + 1, ...box },
    { type: 'blast', ...box },
  ];
}).flat();

test.each(SHOWN_STATS)('the effect %s shows on the ball, the paddle or the field', (stat) => {
  expect(seen(stateOf({}, { [stat]: 1 })).length).toBeGreaterThan(seen(stateOf()).length);
});

test('a veiled brick is unseen until it is hit', () => {
  const state = stateOf();
  const before = seen(state).length;
  state.grid.cells[0]!.damage = 1;
  expect(seen(state).length).toBe(before + 1);
});

test('a bad bonus is drawn over a good one', () => {
  const state = stateOf();
  state.extras.falling = (['N', 'E'] as const).map((kind) => ({
    ...startAt(99, 300),
    width: 32,
    height: 16,
    kind,
  }));
  const there = seen(state).filter(([, x, y]) => x === 99 && y === 300);
  expect(there[0]![0]).toBe(bonusSprite('E'));
  expect(there[1]![0]).toBe(bonusSprite('N'));
});

test('a gauge counts whole seconds down', () => {
  const state = stateOf();
  const digitsAt = (ticksLeft: number) => {
    state.extras.active = [{ kind: 'G', ticksLeft, fullTicks: 1200 }];
    return seen(state).findLast(([, x]) => x < 60)![0];
  };
  expect(digitsAt(61)).toBe(digitsAt(120));
  expect(digitsAt(60)).not.toBe(digitsAt(61));
});

test('a whole wall that explodes adds few stamps, and under reduced motion no fireball', () => {
  const state = stateOf();
  const added = (cues: Cue[], settings = {}) =>
    seen(state, cues, settings).length - seen(state, [], settings).length;
  const blasts = chain.filter(({ type }) => type === 'blast');
  expect(added(chain)).toBeLessThan(15);
  expect(added(blasts)).toBeGreaterThan(0);
  expect(added(blasts, { reducedMotion: true })).toBe(0);
});

test('under every effect the state is left alone, and reduced motion stills the picture', () => {
  const state = stateOf({}, Object.fromEntries([...SHOWN_STATS, 'dark'].map((stat) => [stat, 1])));
  const before = structuredClone(state);
  const picture = (seconds: number) =>
    JSON.stringify(seen(state, CUES, { seconds, reducedMotion: true }));
  expect(picture(1)).toBe(picture(1.15));
  expect(state).toEqual(before);
});

test('a name and an author are shown clear of the lowest bricks, even with nothing new', () => {
  const state = stateOf({ author: 'Zoë', layout: Array(18).fill('RR').join('\n') });
  state.roundTicks = 60;
  const words = seen(state).filter(([{ revision }]) => `${revision}`.includes('Zoë'));
  expect(words.length).toBe(2);
  // The banner's first line is 34 above its centre.
  for (const [, , y] of words) expect(y - 34).toBeGreaterThan(60 + 18 * 22);
});

test('only a run with extras fetches their art, and it waits for it', async () => {
  vi.resetModules();
  const view = (await import('../index.js')).createView();
  await view.load!(stateOf({ layout: 'R' }));
  expect(view.needsLoad!(stateOf())).toBe(true);
  await view.load!(stateOf());
  expect(view.needsLoad!(stateOf())).toBe(false);
});
