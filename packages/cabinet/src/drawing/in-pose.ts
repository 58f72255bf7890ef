import type { Pose, Sprite } from './sprite.js';

const POSED = new WeakMap<Sprite, Map<string, Sprite>>();

/**
 * A sprite painted ready turned or scaled, which is sharper and several times cheaper to stamp than
 * the same pose given to `stamp`. Each pose is kept, so use it for a few that recur.
 */
export function inPose(
  sprite: Sprite,
  { rotation = 0, scaleX = 1, scaleY = 1 }: Omit<Pose, 'opacity'>,
): Sprite {
  if (rotation === 0 && scaleX === 1 && scaleY === 1) return sprite;
  let poses = POSED.get(sprite);
  if (!poses) POSED.set(sprite, (poses = new Map<string, Sprite>()));
  const key = `${rotation} ${scaleX} ${scaleY}`;
  let posed = poses.get(key);
  if (!posed || posed.revision !== sprite.revision) {
    const { width, height, revision } = sprite;
    const span = (across: number, down: number): number =>
      Math.abs(width * scaleX * across) + Math.abs(height * scaleY * down);
    posed = {
      width: span(Math.cos(rotation), Math.sin(rotation)),
      height: span(Math.sin(rotation), Math.cos(rotation)),
      revision,
      paint(context) {
        context.rotate(rotation);
        context.scale(scaleX, scaleY);
        sprite.paint(context);
      },
    };
    poses.set(key, posed);
  }
  return posed;
}
