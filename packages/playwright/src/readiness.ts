import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';

// These run in the page, so they use nothing from outside themselves.

/** A cabinet's canvas is transparent until its first frame, and opaque from then on. */
export function isDrawn(canvas: HTMLCanvasElement): boolean {
  const copy = new OffscreenCanvas(1, 1).getContext('2d');
  copy?.drawImage(canvas, 0, 0, 1, 1);
  return Boolean(copy?.getImageData(0, 0, 1, 1).data[3]);
}

/** Whether a cabinet has loaded, and has rendered what came with that. */
export async function isLoaded(cabinet: ArcadeCabinet): Promise<boolean> {
  const { loaded } = cabinet;
  await cabinet.updateComplete;
  return loaded;
}
