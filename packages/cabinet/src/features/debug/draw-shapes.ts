import type { Point, Size } from '@lilypad-arcade/geometry';
import type { HitShape, Outline } from '../../debug-info.js';

const COLOURS = { player: '#4dff88', hazard: '#ff4d5e', target: '#4dd8ff', solid: '#ffffff' };
const LINE_CSS_PIXELS = 1.75;
const FILL_ALPHA = 0.18;

/** Draws shapes over the frame that a canvas holds. A dark rim makes them show on any scenery. */
export function drawShapes(
  canvas: HTMLCanvasElement,
  world: Size,
  shapes: readonly HitShape[],
): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const scale = Math.max(canvas.width / world.width, canvas.height / world.height);
  const lineWidth = (LINE_CSS_PIXELS * devicePixelRatio) / scale;
  const paths = shapes.map((shape) => ({
    path: pathOf(shape),
    colour: COLOURS[shape.kind ?? 'solid'],
  }));
  context.save();
  context.scale(scale, scale);
  context.lineJoin = 'round';
  for (const { path, colour } of paths) {
    Object.assign(context, { globalAlpha: FILL_ALPHA, fillStyle: colour });
    context.fill(path);
    Object.assign(context, { globalAlpha: 0.7, strokeStyle: 'black', lineWidth: lineWidth * 2.4 });
    context.stroke(path);
    Object.assign(context, { globalAlpha: 1, strokeStyle: colour, lineWidth });
    context.stroke(path);
  }
  context.restore();
}

function pathOf(shape: HitShape): Path2D {
  const path = new Path2D();
  if ('points' in shape) traceOutline(path, shape);
  else if ('radius' in shape) path.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
  else path.rect(shape.x - shape.width / 2, shape.y - shape.height / 2, shape.width, shape.height);
  path.closePath();
  return path;
}

/** Goes round clockwise, with an arc at each corner from one side's normal to the next's. */
function traceOutline(path: Path2D, { points, radius = 0 }: Outline): void {
  const area = points.reduce(
    (sum, point, index) => sum + turn(points[0] ?? point, points.at(index - 1) ?? point, point),
    0,
  );
  const corners = area < 0 ? points.toReversed() : points;
  corners.forEach((corner, index) => {
    const before = corners.at(index - 1) ?? corner;
    const after = corners[(index + 1) % corners.length] ?? corner;
    const from = normalOf(before, corner);
    const to = corners.length > 1 ? normalOf(corner, after) : from + 2 * Math.PI;
    path.arc(corner.x, corner.y, radius, from, to, turn(before, corner, after) < 0);
  });
}

/** Positive where a path through three points bends clockwise on the screen. */
function turn(first: Point, second: Point, third: Point): number {
  return (second.x - first.x) * (third.y - second.y) - (second.y - first.y) * (third.x - second.x);
}

function normalOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
}
