import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Point, Size } from '@lilypad-arcade/geometry';
import type { Locator } from '@playwright/test';

/** Where a game's world lies in the viewport of the outermost page. */
export interface WorldMap extends Size {
  toViewport(point: Point): Point;
}

export async function mapWorld(element: Locator): Promise<WorldMap> {
  const canvas = element.locator('[part=canvas]');
  const box = await canvas.boundingBox();
  if (!box) throw new Error(`${String(element)} is hidden, so its world has no place.`);
  const world = await element.evaluate(({ game }: ArcadeCabinet) => game.world);
  const { width, height } =
    world === 'fill'
      ? await canvas.evaluate((own) => ({ width: own.clientWidth, height: own.clientHeight }))
      : world;
  const scale = Math.max(box.width / width, box.height / height);
  return {
    width,
    height,
    toViewport: ({ x, y }) => ({ x: box.x + x * scale, y: box.y + y * scale }),
  };
}
