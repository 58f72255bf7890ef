import { inPose, type Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Seat } from '@lilypad-arcade/engine';
import { pointFrom } from '../../rules/versus/seats.js';

const HALF_TURN = { scaleX: -1, scaleY: -1 };

/**
 * A frame whose `stamp` draws as seen from a seat: places are counted with that player's end at the
 * bottom, and sprites face them. Its `context` is not turned.
 */
export function frameFrom(seat: Seat, frame: Frame): Frame {
  if (seat === 0) return frame;
  return {
    ...frame,
    stamp(sprite, x, y, pose) {
      const place = pointFrom(seat, { x, y });
      frame.stamp(inPose(sprite, HALF_TURN), place.x, place.y, pose);
    },
  };
}
