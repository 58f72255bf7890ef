import { drawText } from '@lilypad-arcade/cabinet/drawing';

/** The characters of the arcade's capitals that matter here, by their pen strokes. */
export function strokesOfLetters() {
  const strokes: Record<string, string> = {};
  const context = new Proxy({}, { get: () => () => {} }) as CanvasRenderingContext2D;
  for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
    const Path2D = function (path: string) {
      strokes[path.replace('M0 0', '')] = letter;
    };
    Object.assign(globalThis, { Path2D });
    drawText(context, letter, 0, 0, { size: 12, colour: 'white' });
  }
  return strokes;
}

/** Runs in the page. Notes in `canvasText` each line that a canvas is given, and whether it fits there. */
export function watchCanvases(letters: Record<string, string>) {
  const seen = new Map<string, boolean>();
  Object.assign(globalThis, { canvasText: seen });
  const sources = new WeakMap<Path2D, string>();
  globalThis.Path2D = class extends Path2D {
    constructor(source?: string | Path2D) {
      super(source);
      if (typeof source === 'string') sources.set(this, source);
    }
  };

  function note(context: CanvasRenderingContext2D, text: string, corners: number[][]) {
    const { width, height } = context.canvas;
    const fits = corners
      .map(([x, y]) => context.getTransform().transformPoint({ x, y }))
      .every(({ x, y }) => x > -2 && x < width + 2 && y > -2 && y < height + 2);
    // Text that slides in need fit only once.
    seen.set(text, fits || (seen.get(text) ?? false));
  }

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { stroke, fillText } = prototype as { stroke: Function; fillText: Function };
    Object.assign(prototype, {
      stroke(this: CanvasRenderingContext2D, ...args: [Path2D]) {
        const pieces = [...(sources.get(args[0]) ?? '').matchAll(/M([\d.]+) 0([^M]*)/g)];
        const text = pieces
          .map(([, , strokes]) => letters[strokes] ?? (strokes ? '\u0301' : ' '))
          .join('');
        if (/[A-Z]/.test(text))
          note(this, text, [
            [0, 0],
            [Number(pieces.at(-1)![1]), 12],
          ]);
        stroke.apply(this, args);
      },
      fillText(this: CanvasRenderingContext2D, ...args: [string, number, number, number?]) {
        const [text, x, y, maxWidth = Infinity] = args;
        const ink = this.measureText(text);
        const squeeze = Math.min(1, maxWidth / ink.width);
        note(this, text, [
          [x - ink.actualBoundingBoxLeft * squeeze, y - ink.actualBoundingBoxAscent],
          [x + ink.actualBoundingBoxRight * squeeze, y + ink.actualBoundingBoxDescent],
        ]);
        fillText.apply(this, args);
      },
    });
  }
}
