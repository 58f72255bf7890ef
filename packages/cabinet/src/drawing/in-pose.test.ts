import { expect, test } from 'vitest';
import { recordingFrame } from './canvas.fixture.js';
import { inPose, type Sprite } from './index.js';

const plank = (): Sprite & { revision?: number } => ({
  width: 40,
  height: 10,
  paint: (context) => context.fillRect(-20, -5, 40, 10),
});

test('a posed sprite has room for all of itself', () => {
  const sizeOf = (...[sprite, pose]: Parameters<typeof inPose>) => {
    const { width, height } = inPose(sprite, pose);
    return [width, height].map(Math.round);
  };
  expect(sizeOf(plank(), { rotation: Math.PI / 2 })).toEqual([10, 40]);
  expect(sizeOf(plank(), { rotation: -Math.PI / 4 })).toEqual([35, 35]);
  expect(sizeOf(plank(), { scaleX: -2, scaleY: 0.5 })).toEqual([80, 5]);
  expect(sizeOf(plank(), { rotation: Math.PI / 2, scaleX: 2 })).toEqual([10, 80]);
});

test('it is scaled along its own sides and then turned, as a stamp would be', () => {
  const { context, named } = recordingFrame();
  inPose(plank(), { rotation: 1, scaleX: 2 }).paint(context);
  expect(named('rotate', 'scale', 'fillRect')).toEqual([[1], [2, 1], [-20, -5, 40, 10]]);
});

test('a pose is made once, until its sprite is revised', () => {
  const sprite = plank();
  const turned = inPose(sprite, { rotation: 1 });
  expect(inPose(sprite, {})).toBe(sprite);
  expect(inPose(sprite, { rotation: 2 })).not.toBe(turned);
  expect(inPose(sprite, { rotation: 1 })).toBe(turned);
  sprite.revision = 1;
  expect(inPose(sprite, { rotation: 1 })).not.toBe(turned);
});
