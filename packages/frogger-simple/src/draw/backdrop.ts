import { drawText, fillBox, fillOval, fillPath, strokePath } from '@lilypad-arcade/cabinet/drawing';
import { msg, str } from '@lilypad-arcade/cabinet/localize';
import type { State } from '../rules/index.js';
import { BAND } from './band-sprite.js';
import { paletteOf, PAPER, type Palette } from './palette.js';

/** Pond motifs, each filling a tile 72 units square: lily pad, lotus, ripples, leaves, reeds. */
const MOTIFS = [
  'M0 0L11-28A30 30 0 1 0 26-15Z',
  'M-32-8A32 32 0 0 1 0 24A32 32 0 0 1-32-8M32-8A32 32 0 0 0 0 24A32 32 0 0 0 32-8M0-30Q20-10 0 8Q-20-10 0-30',
  'M-32 16a32 32 0 0 1 64 0h-9a23 23 0 0 0-46 0zM-15 16a15 15 0 0 1 30 0z',
  'M-2-2q-27 0-27-27q27 0 27 27M2-2q27 0 27-27q-27 0-27 27M-2 2q-27 0-27 27q27 0 27-27M2 2q27 0 27 27q-27 0-27-27',
  'M-26 28v-30a7 7 0 0 1 14 0v30zM-7 28v-50a7 7 0 0 1 14 0v50zM12 28v-38a7 7 0 0 1 14 0v38z',
];
const CHEQUER = BAND / 14;
/** Beyond this many bands from the centre, a freakishly thin world goes without ornament. */
const MAX_TILES = 200;

/** Paints all that stands still on a level: the bands, their ornament and the level's number. */
export function paintBackdrop(
  context: CanvasRenderingContext2D,
  state: State,
  plain: boolean,
): void {
  const { level, bandHeight } = state;
  const palette = paletteOf(level, plain);
  const headings = state.lanes.map(({ speed }) => Math.sign(speed));
  // A pixel to spare on each side leaves no seam at a fractional pixel ratio.
  const bleed = (2 * BAND) / bandHeight;
  const width = (state.width / bandHeight) * BAND + bleed;
  const height = (headings.length + 2) * BAND;
  const bottomY = (height - BAND) / 2;
  const padX = ((state.originX - state.width / 2) / bandHeight) * BAND;
  const tiles = tilesAcross(width);

  context.translate(state.width / 2, state.height / 2);
  context.scale(bandHeight / BAND, bandHeight / BAND);
  // This is painted in mid-play, so as little as can be is painted twice.
  for (const y of [bottomY, -bottomY])
    fillBox(context, palette.safe, 0, y, width + bleed, BAND + 2 * bleed);
  fillBox(context, palette.lane, 0, 0, width + bleed, height - 2 * BAND);
  headings.forEach((heading, index) => {
    const y = bottomY - (index + 1) * BAND;
    const odd = index % 2 === 1;
    if (odd) fillBox(context, palette.otherLane, 0, y, width + bleed, BAND);
    if (!plain) paintChevrons(context, tiles, heading, y);
  });

  const titleHalfWidth = 110 + 15 * String(level).length;
  for (let tile = -tiles; tile <= tiles && !plain; tile++) {
    const x = tile * BAND;
    if (Math.abs(x - padX) > 80)
      paintMotif(context, palette, Math.abs(tile) + level, x, bottomY + 4);
    if (Math.abs(x) - 36 > titleHalfWidth) {
      paintMotif(context, palette, Math.abs(tile) + level + 2, x, -bottomY - 7);
    }
  }

  // The finishing line, the kerb, and the pad that the frog starts on.
  const finishY = -bottomY + BAND / 2;
  paintChequers(context, palette.lane, tiles, finishY);
  fillBox(context, PAPER, 0, -finishY + 2.5, width + bleed, 5);
  fillOval(context, palette.ornament, padX, bottomY, 43);
  fillOval(context, PAPER, padX, bottomY, 38);

  drawText(context, msg(str`Level ${level}`), 0, -bottomY - 7, {
    size: 36,
    colour: palette.lane,
    maxWidth: width * 0.8,
  });
}

/** How many tiles of ornament, to each side of the centre, fill a width in hundredths of a band. */
export function tilesAcross(width: number): number {
  return Math.min(Math.ceil(width / BAND / 2), MAX_TILES);
}

/** Paints the faint arrows that show which way a lane runs. */
export function paintChevrons(
  context: CanvasRenderingContext2D,
  tiles: number,
  heading: number,
  y: number,
): void {
  let chevrons = '';
  for (let tile = -tiles; tile <= tiles; tile++) {
    chevrons += `M${tile * BAND - heading * 4} ${y - 9}l${heading * 9} 9l${heading * -9} 9`;
  }
  strokePath(context, '#ffffff14', 5, chevrons);
}

/** Paints a finishing line, just above the height `y`. */
export function paintChequers(
  context: CanvasRenderingContext2D,
  colour: string,
  tiles: number,
  y: number,
): void {
  context.fillStyle = colour;
  for (let index = -tiles * 14 - 7; index < tiles * 14 + 7; index++) {
    context.fillRect(index * CHEQUER, y - (index % 2 === 0 ? 1 : 2) * CHEQUER, CHEQUER, CHEQUER);
  }
}

/** Paints one of the pond motifs, mirrored on the left of the centre. */
export function paintMotif(
  context: CanvasRenderingContext2D,
  palette: Palette,
  index: number,
  x: number,
  y: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(x < 0 ? -1 : 1, 1);
  fillPath(context, palette.ornament, MOTIFS[index % MOTIFS.length] ?? '');
  context.restore();
}
