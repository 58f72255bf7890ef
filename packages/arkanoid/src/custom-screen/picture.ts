import { Screen, type ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { drawText, fillBox, type View } from '@lilypad-arcade/cabinet/drawing';
import { msg, useLocale } from '@lilypad-arcade/cabinet/localize';
import type { Options } from '../rules/index.js';
import { WORLD } from '../rules/state.js';

/** The height of the display region, in world units. */
const DISPLAY_HEIGHT = 72;
const PIXELS_PER_UNIT = 2;

/** Makes a PNG of the screen as it stands: the display region above the game region. */
export async function takePicture({ run, game, locale }: ArcadeCabinet): Promise<Blob | null> {
  const picture = document.createElement('canvas');
  picture.width = WORLD.width * PIXELS_PER_UNIT;
  picture.height = (DISPLAY_HEIGHT + WORLD.height) * PIXELS_PER_UNIT;
  const context = picture.getContext('2d', { alpha: false });
  if (!run || !context) return null;
  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  useLocale(locale);
  const view = game.createView();
  // A later level's scenery may still be on its way. If it cannot come, the cabinet says so.
  if (view.needsLoad?.(run.state)) await view.load?.().catch(() => undefined);
  useLocale(locale);
  const region = drawGameRegion(view, run.state);
  context.drawImage(region, 0, DISPLAY_HEIGHT, WORLD.width, WORLD.height);
  fillBox(context, '#151b33', WORLD.width / 2, DISPLAY_HEIGHT / 2, WORLD.width, DISPLAY_HEIGHT);

  const { score, level, lives } = run.status;
  const highScore = Math.max((run.options as Options).highScore ?? 0, score);
  for (const [label, value, x, room, colour] of [
    [msg('Score'), score, 20, 150, '#f2f5ff'],
    [msg('High score'), highScore, 180, 170, '#ffc94d'],
    [msg('Level'), level, 360, 80, '#4fd8ff'],
    [msg('Lives'), lives, 450, 62, '#ff6fb5'],
  ] as const) {
    drawText(context, label, x, 20, { size: 9, colour: '#b0b4c2', align: 'left', maxWidth: room });
    drawText(context, String(value), x, 46, { size: 20, colour, align: 'left', maxWidth: 140 });
  }

  return new Promise((resolve) => picture.toBlob(resolve));
}

/** Drawn anew, as the cabinet's own canvas may be too small to make a sharp picture. */
function drawGameRegion(view: View, state: unknown): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = WORLD.width * PIXELS_PER_UNIT;
  canvas.height = WORLD.height * PIXELS_PER_UNIT;
  const screen = new Screen(canvas, () => undefined);
  screen.draw(view, state, {
    world: WORLD,
    alpha: 1,
    elapsedSeconds: 0,
    pointer: undefined,
    reducedMotion: false,
    highContrast: false,
  });
  screen.dispose();
  return canvas;
}
