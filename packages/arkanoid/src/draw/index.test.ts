import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { createRun } from '@lilypad-arcade/engine';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { CUES } from '../cues.fixture.js';
import { rules, type State } from '../rules/index.js';
import { scene } from '../rules/scene.fixture.js';
import { WORLD } from '../rules/state.js';
import { createView } from './index.js';
import { stampsBy } from './stamps.fixture.js';

beforeAll(async () => {
  vi.stubGlobal('Path2D', Object);
  await createView().load!();
});
afterAll(() => void vi.unstubAllGlobals());

const at = (x: number, y: number) => ({ x, y, previous: { x, y } });

const stampsOf = (state: State, settings: Partial<Frame> = {}, view = createView()) =>
  stampsBy(view, state, settings);

/** A crowded round, the boss taking aim, and three moments of the ending. */
function busyStates(): State[] {
  const { state } = scene('RS#');
  Object.assign(state.paddle, { mode: 'laser', formerMode: 'catch', morph: 0.5 });
  Object.assign(state.balls[0]!, at(300, 300), { hold: null });
  state.capsule = { ...at(90, 400), width: 32, height: 16, kind: 'slow' };
  state.lasers = [{ ...at(200, 300), radius: 3 }];
  state.enemies = (['dragonfly', 'moth', 'beetle', 'wisp'] as const).map((kind) => ({
    ...at(99, 99),
    kind,
    radius: 13,
    velocity: { x: 1, y: 1 },
    ageTicks: 50,
  }));
  state.exit = 1;
  state.swarm.reach = 60;

  const fight = createRun(rules, { seed: 1, options: { level: 33 } }).state;
  const boss = fight.boss!;
  boss.warning = { progress: 0.5, targets: [{ x: 200, y: 600 }] };
  boss.spits = [{ ...at(200, 400), radius: 8, velocity: { x: 0, y: 3 } }];
  const ending = [330, 250, 1].map((ticksLeft): State => ({
    ...fight,
    balls: [],
    boss: { ...boss, damage: boss.strength },
    interlude: { after: 'victory', ticksLeft },
  }));
  return [state, fight, ...ending];
}

test('drawing never changes the state, whatever the cues and settings', () => {
  for (const state of busyStates()) {
    const before = structuredClone(state);
    for (const settings of [{}, { reducedMotion: true, highContrast: true }]) {
      const view = createView();
      for (const cue of CUES) view.react?.(cue, state);
      stampsOf(state, settings, view);
    }
    expect(state).toEqual(before);
  }
});

test('nothing is stamped over the ball', () => {
  const [state] = busyStates();
  const view = createView();
  for (const cue of CUES) view.react?.(cue, state!);
  expect(stampsOf(state!, {}, view).at(-1)?.slice(1)).toEqual([300, 300]);
});

test('under reduced motion nothing moves unless the state does', () => {
  for (const state of busyStates()) {
    const picture = (seconds: number, reducedMotion: boolean) =>
      JSON.stringify(stampsOf(state, { seconds, reducedMotion }, createView()));
    expect(picture(1, false)).not.toBe(picture(2, false));
    expect(picture(1, true)).toBe(picture(2, true));
  }
});

test('a hit needs at most one new picture, of a single brick', () => {
  const { state } = scene('SSSSSSSSSSSSS');
  const view = createView();
  const seen = new Set<Sprite>(stampsOf(state, {}, view).map(([sprite]) => sprite));
  state.grid.cells[0]!.damage = state.grid.cells[5]!.damage = 1;
  const fresh = new Set(
    stampsOf(state, {}, view).flatMap(([sprite]) => (seen.has(sprite) ? [] : [sprite])),
  );
  expect([...fresh].map(({ width }) => width < 50)).toEqual([true]);
});

test.each([1, 10, 33, 99, 1000])('level %i has scenery that covers the world', (level) => {
  const [backdrop] = stampsOf({ ...scene('R').state, level })[0]!;
  expect(backdrop.width).toBeGreaterThanOrEqual(WORLD.width);
  expect(backdrop.height).toBeGreaterThanOrEqual(WORLD.height);
});

test('the still picture changes with any brick, the round or the contrast, and with nothing else', () => {
  const { state } = scene('SSR');
  const revisions: unknown[] = [];
  const view = createView();
  const draw = (settings: Partial<Frame> = {}) =>
    stampsOf(state, { still: (revision) => revisions.push(revision), ...settings }, view);
  draw();
  state.paddle.x += 30;
  draw({ seconds: 9 });
  expect(revisions[1]).toBe(revisions[0]);

  const [first, second] = state.grid.cells;
  first!.damage = 1;
  draw();
  [first!.damage, second!.damage] = [0, 1];
  draw();
  state.grid.cells[2] = null;
  draw();
  state.level++;
  draw();
  draw({ highContrast: true });
  expect(new Set(revisions).size).toBe(6);
});

test('play waits for late art only where the field shows some', async () => {
  vi.resetModules();
  const view = (await import('./index.js')).createView();
  const { state } = scene('R');
  const [busy, fight] = busyStates() as [State, State];
  const parts = (['capsule', 'lasers', 'enemies', 'exit', 'swarm', 'paddle'] as const).map(
    (part) => ({ ...state, [part]: busy[part] }),
  );
  const needy = [...parts, { ...state, level: 2 }, fight];
  expect(view.needsLoad!(state)).toBe(false);
  expect(needy.filter((each) => !view.needsLoad!(each))).toEqual([]);
  await view.load!();
  expect(needy.filter((each) => view.needsLoad!(each))).toEqual([]);
});
