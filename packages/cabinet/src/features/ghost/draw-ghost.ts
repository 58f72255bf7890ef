import type { Size } from '@lilypad-arcade/geometry';
import type { GhostShape } from '../../ghost-info.js';

/** Line widths and dashes are in CSS pixels, so that a ghost reads the same on a phone. */
const USUAL = { colour: '#e6f4ff', line: 1.5, lineAlpha: 0.95, rimAlpha: 0.65, fillAlpha: 0.3 };
const HIGH_CONTRAST = { colour: 'white', line: 2, lineAlpha: 1, rimAlpha: 0.9, fillAlpha: 0 };
const DASHES = [5, 2];
const RIM = 2;
const MAX_CORNER = 8;

interface GhostLook {
  world: Size;
  highContrast: boolean;
  opacity: number;
}

/** Draws hollow, dashed figures over the frame that a canvas holds. A dark rim suits any scenery. */
export function drawGhost(
  canvas: HTMLCanvasElement,
  shapes: readonly GhostShape[],
  { world, highContrast, opacity }: GhostLook,
): void {
  const context = canvas.getContext('2d');
  if (!context || shapes.length === 0) return;
  const { colour, line, lineAlpha, rimAlpha, fillAlpha } = highContrast ? HIGH_CONTRAST : USUAL;
  const scale = Math.max(canvas.width / world.width, canvas.height / world.height);
  const pixel = devicePixelRatio / scale;
  const paths = shapes.map(pathOf);
  context.save();
  context.scale(scale, scale);
  context.lineJoin = 'round';
  context.fillStyle = colour;
  // One by one, since the cost of a path grows with the box around it.
  for (const path of paths) {
    context.globalAlpha = fillAlpha * opacity;
    context.fill(path);
    context.setLineDash([]);
    stroke(context, path, '#0b0f1e', (line + RIM) * pixel, rimAlpha * opacity);
    context.setLineDash(DASHES.map((length) => length * pixel));
    stroke(context, path, colour, line * pixel, lineAlpha * opacity);
  }
  context.restore();
}

function stroke(
  context: CanvasRenderingContext2D,
  path: Path2D,
  strokeStyle: string,
  lineWidth: number,
  globalAlpha: number,
): void {
  Object.assign(context, { strokeStyle, lineWidth, globalAlpha }).stroke(path);
}

function pathOf(shape: GhostShape): Path2D {
  const path = new Path2D();
  const { x, y } = shape;
  if ('path' in shape) {
    const { rotation = 0, scale = 1 } = shape;
    const [a, b] = [Math.cos(rotation) * scale, Math.sin(rotation) * scale];
    path.addPath(new Path2D(shape.path), { a, b, c: -b, d: a, e: x, f: y });
  } else if ('radius' in shape) {
    path.arc(x, y, shape.radius, 0, 2 * Math.PI);
  } else {
    const { width, height } = shape;
    path.roundRect(x - width / 2, y - height / 2, width, height, MAX_CORNER);
  }
  return path;
}
