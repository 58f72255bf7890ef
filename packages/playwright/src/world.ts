import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Point, Size } from '@lilypad-arcade/geometry';
import type { Locator } from '@playwright/test';

/** Where a game's world lies in the viewport of the outermost page. */
export interface WorldMap extends Size {
  toViewport(point: Point): Point;
}

/** An element's own size, and how far one of its pixels to the right, and one down, go in its viewport. */
interface Pose extends Size {
  right: Point;
  down: Point;
  /** It is not in perspective, so those hold all over it. */
  isFlat: boolean;
}

export async function mapWorld(element: Locator): Promise<WorldMap> {
  const canvas = element.locator('[part=canvas]');
  const box = await canvas.boundingBox();
  if (!box) throw new Error(`${String(element)} is hidden, so its world has no place.`);
  const { right, down, isFlat, ...own } = await canvas.evaluate(readPose);
  if (!isFlat || (await isInTransformedFrame(element))) {
    throw new Error(
      `${String(element)} is in perspective or in a transformed frame, so its world cannot be mapped.`,
    );
  }
  const world = await element.evaluate(({ game }: ArcadeCabinet) => game.world);
  const { width, height } =
    world === 'fill'
      ? await canvas.evaluate(({ clientWidth, clientHeight }) => ({
          width: clientWidth,
          height: clientHeight,
        }))
      : world;
  const scale = Math.max(own.width / width, own.height / height);
  // A pose leaves out CSS `zoom`, which the box has.
  const zoom = box.width / (Math.abs(right.x) * own.width + Math.abs(down.x) * own.height);
  return {
    width,
    height,
    toViewport({ x, y }) {
      // However a canvas is turned, its middle is that of its box.
      const across = (x * scale - own.width / 2) * zoom;
      const along = (y * scale - own.height / 2) * zoom;
      return {
        x: box.x + box.width / 2 + across * right.x + along * down.x,
        y: box.y + box.height / 2 + across * right.y + along * down.y,
      };
    },
  };
}

/** Playwright's boxes do not always follow the transform of a frame. */
async function isInTransformedFrame(element: Locator): Promise<boolean> {
  const handle = await element.elementHandle();
  let frame = await handle?.ownerFrame();
  await handle?.dispose();
  for (; frame?.parentFrame(); frame = frame.parentFrame()) {
    const { right, down, isFlat } = await (await frame.frameElement()).evaluate(readPose);
    if (!isFlat || Math.hypot(right.x - 1, right.y, down.x, down.y - 1) > 0.001) return true;
  }
  return false;
}

/** Runs in the page. Only an event's offset, read in its dispatch, undoes every transform above an element. */
function readPose(element: Element): Pose {
  // Far apart, since a browser may round an offset.
  const apart = 10_000;
  function offsetAt(clientX: number, clientY: number): Point {
    let offset = { x: 0, y: 0 };
    const probe = new PointerEvent('pose', { clientX, clientY, view: window });
    const read = (): unknown => (offset = { x: probe.offsetX, y: probe.offsetY });
    element.addEventListener(probe.type, read, { once: true });
    element.dispatchEvent(probe);
    return offset;
  }
  const origin = offsetAt(0, 0);
  const steps = [offsetAt(apart, 0), offsetAt(0, apart)].flatMap(({ x, y }) => [
    (x - origin.x) / apart,
    (y - origin.y) / apart,
  ]);
  const fromViewport = new DOMMatrix([...steps, origin.x, origin.y]);
  const [found, expected] = [
    offsetAt(apart, apart),
    fromViewport.transformPoint({ x: apart, y: apart }),
  ];
  const { a, b, c, d } = fromViewport.inverse();
  const { width, height } = getComputedStyle(element);
  return {
    width: parseFloat(width),
    height: parseFloat(height),
    right: { x: a, y: b },
    down: { x: c, y: d },
    isFlat: Math.hypot(found.x - expected.x, found.y - expected.y) < apart / 1000,
  };
}
