/** Anything that a canvas can fill with. */
export type Paint = string | CanvasGradient;

/** Fills a rectangle, centred on `x`, `y`, with corners of the given radius or radii. */
export function fillBox(
  context: CanvasRenderingContext2D,
  paint: Paint,
  x: number,
  y: number,
  width: number,
  height: number,
  corners: number | number[] = 0,
): void {
  context.fillStyle = paint;
  // A plain rectangle is far quicker to fill than a path.
  if (corners === 0) return context.fillRect(x - width / 2, y - height / 2, width, height);
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, corners);
  context.fill();
}

/** Fills a circle or, given two radii, an ellipse. */
export function fillOval(
  context: CanvasRenderingContext2D,
  paint: Paint,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number = radiusX,
  rotation: number = 0,
): void {
  context.fillStyle = paint;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, rotation, 0, 2 * Math.PI);
  context.fill();
}

/** Fills a shape given as SVG path data. */
export function fillPath(context: CanvasRenderingContext2D, paint: Paint, path: string): void {
  context.fillStyle = paint;
  context.fill(new Path2D(path));
}

/** Draws a line, given as SVG path data, with round ends and joins. */
export function strokePath(
  context: CanvasRenderingContext2D,
  paint: Paint,
  lineWidth: number,
  path: string,
): void {
  context.strokeStyle = paint;
  context.lineWidth = lineWidth;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(path));
}

/** A gradient through evenly spaced colours, from the height `top` to the height `bottom`. */
export function verticalGradient(
  context: CanvasRenderingContext2D,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}
