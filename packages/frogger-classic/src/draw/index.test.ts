import { createRun } from '@lilypad-arcade/engine';
import { beforeAll, expect, test, vi } from 'vitest';
import { DEATH_LINES } from '../endings.js';
import { rules, type Death, type State } from '../rules/index.js';
import { TIME_LIMIT_TICKS } from '../rules/crossing.js';
import { emptyScene } from '../rules/scene.fixture.js';
import { rowY } from '../rules/world.js';
import { FROG } from './frog-sprites.js';
import { createView } from './index.js';
import { stampsOf } from './stamps.fixture.js';

beforeAll(() => createView().load?.());

test('a hopping frog faces its hop, stretches, and is drawn between two ticks', () => {
  const scene = emptyScene();
  scene.press('right');
  scene.wait(3);
  const [, x, y, pose] = stampsOf(createView(), scene.state).find(
    ([sprite]) => sprite === FROG.leaping,
  )!;
  expect([x, y, pose?.rotation]).toEqual([336 + 21, rowY(0), Math.PI / 2]);
  expect(pose?.scaleY).toBeGreaterThan(1.2);
});

test('each kind of death has a picture of its own, and drawing leaves the state alone', () => {
  const view = createView();
  const { state } = emptyScene();
  const pictures = Object.keys(DEATH_LINES).map((reason) => {
    state.interlude = { reason: reason as Death, elapsedTicks: 20 };
    const before = structuredClone(state);
    const nearFrog = stampsOf(view, state).filter(([, , y]) => y > rowY(1));
    expect(state).toEqual(before);
    return JSON.stringify(nearFrog);
  });
  expect(new Set(pictures).size).toBe(pictures.length);
});

test.each([
  ['turtles', 'dives'],
  ['log', 'otter'],
] as const)('%s with the twist "%s" change shape before they kill', (kind, twist) => {
  const scene = emptyScene();
  scene.place(8, kind, 336, 96, 1, twist);
  const shapesAt = (tick: number) =>
    stampsOf(createView(), { ...scene.state, tick }, { reducedMotion: true }).map(
      ([, x, , pose]) => [x, pose?.scaleY],
    );
  expect(shapesAt(300)).toEqual(shapesAt(360));
  expect(shapesAt(370 + 10)).not.toEqual(shapesAt(360));
});

test('under reduced motion nothing moves unless the state does', () => {
  const { state } = emptyScene();
  const at = (seconds: number, reducedMotion: boolean) =>
    JSON.stringify(stampsOf(createView(), state, { seconds, reducedMotion }));
  expect(at(1, false)).not.toBe(at(2, false));
  expect(at(1, true)).toBe(at(2, true));
});

test('the time bar shortens evenly', () => {
  const { state } = emptyScene();
  const [full, half, none] = [1, 0.5, 0].map((share) => {
    const stamps = stampsOf(createView(), { ...state, timeLeftTicks: TIME_LIMIT_TICKS * share });
    return stamps.find(([, , y]) => y > rowY(-0.5))![1];
  });
  expect([full! - half!, half! - none!]).toEqual([260, 260]);
});

test('a second run needs no picture that the first has not painted', () => {
  const spritesOfRun = () =>
    stampsOf(createView(), createRun(rules, { seed: 1 }).state).map(([sprite]) => sprite);
  const painted = new Set(spritesOfRun());
  expect(painted.size).toBeGreaterThan(20);
  expect(spritesOfRun().filter((sprite) => !painted.has(sprite))).toEqual([]);
});

test('play waits for the art that loads late only when a state shows some of it', async () => {
  vi.resetModules();
  const view = (await import('./index.js')).createView();
  const { state } = emptyScene();
  const states: State[] = [
    state,
    { ...state, interlude: { reason: 'water', elapsedTicks: 0 } },
    { ...state, visitor: { kind: 'alligator', home: 0, elapsedTicks: 0 } },
    { ...state, homes: state.homes.with(4, { filled: true }) },
  ];
  expect(states.map((shown) => view.needsLoad?.(shown))).toEqual([false, true, true, true]);
  const countBefore = stampsOf(view, states[3]!).length;
  await view.load?.();
  expect(stampsOf(view, states[3]!)).toHaveLength(countBefore + 1);
});
