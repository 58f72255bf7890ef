import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import { expect, test } from 'vitest';
import { DEATH_LINES } from '../endings.js';
import type { Death, State } from '../rules/index.js';
import { emptyScene } from '../rules/scene.fixture.js';
import { rowY, WORLD } from '../rules/world.js';
import { FROG } from './frog-sprites.js';
import { createView } from './index.js';

/** What a new view stamps for a state. */
function stampsOf(state: State, settings: Partial<Frame> = {}) {
  const stamps: Parameters<Frame['stamp']>[] = [];
  createView().draw(state, {
    context: new Proxy({}, { get: () => () => {} }) as CanvasRenderingContext2D,
    world: WORLD,
    alpha: 0.5,
    seconds: 1,
    elapsedSeconds: 0,
    pointer: undefined,
    reducedMotion: false,
    highContrast: false,
    stamp: (...stamp) => stamps.push(stamp),
    ...settings,
  });
  return stamps;
}

test('a hopping frog faces its hop, stretches, and is drawn between two ticks', () => {
  const scene = emptyScene();
  scene.press('right');
  scene.wait(3);
  const [, x, y, pose] = stampsOf(scene.state).find(([sprite]) => sprite === FROG.leaping)!;
  expect([x, y, pose?.rotation]).toEqual([336 + 21, rowY(0), Math.PI / 2]);
  expect(pose?.scaleY).toBeGreaterThan(1.2);
});

test('each kind of death has a picture of its own, and drawing leaves the state alone', () => {
  const { state } = emptyScene();
  const pictures = Object.keys(DEATH_LINES).map((reason) => {
    state.interlude = { reason: reason as Death, elapsedTicks: 20 };
    const before = structuredClone(state);
    const nearFrog = stampsOf(state).filter(([, , y]) => y > rowY(1));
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
    stampsOf({ ...scene.state, tick }, { reducedMotion: true }).map(([, x, , pose]) => [
      x,
      pose?.scaleY,
    ]);
  expect(shapesAt(300)).toEqual(shapesAt(360));
  expect(shapesAt(370 + 10)).not.toEqual(shapesAt(360));
});

test('under reduced motion nothing moves unless the state does', () => {
  const { state } = emptyScene();
  const at = (seconds: number, reducedMotion: boolean) =>
    JSON.stringify(stampsOf(state, { seconds, reducedMotion }));
  expect(at(1, false)).not.toBe(at(2, false));
  expect(at(1, true)).toBe(at(2, true));
});
