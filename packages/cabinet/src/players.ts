import { fillPath, strokePath } from './drawing/index.js';

/** How one player of a match is told from the other: by a mark as well as by colour. */
export interface PlayerLook {
  /** A light CSS colour. */
  readonly colour: string;
  /** The mark's outline as SVG path data, from -1 to 1 each way. */
  readonly mark: string;
}

/** A green circle and a pink diamond. The cabinet shows the same on its seats and its display. */
export const PLAYERS: readonly [PlayerLook, PlayerLook] = [
  { colour: '#8cf06a', mark: 'M-.8 0a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0z' },
  { colour: '#ff8ae2', mark: 'M0-1 1 0 0 1-1 0z' },
];

/** Draws a player's mark with a dark edge, centred on `x`, `y`. Paint it into a sprite, not every frame. */
export function drawPlayerMark(
  context: CanvasRenderingContext2D,
  { colour, mark }: PlayerLook,
  x: number,
  y: number,
  radius: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  strokePath(context, '#10142b', 0.5, mark);
  fillPath(context, colour, mark);
  context.restore();
}
