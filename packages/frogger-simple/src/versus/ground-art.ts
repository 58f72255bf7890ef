import { drawText, fillBox, fillOval, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import { SEATS } from '@lilypad-arcade/engine';
import { paintChequers, paintChevrons, paintMotif, tilesAcross } from '../draw/backdrop.js';
import { BAND, bandSprite } from '../draw/band-sprite.js';
import { INK, PAPER, type Palette } from '../draw/palette.js';
import type { Layout } from '../rules/state.js';
import { homeColumn, MAX_COLUMN } from '../rules/versus/course.js';

/** A strip as wide as the world for each kind of row. */
export interface Ground {
  leftward: Sprite;
  rightward: Sprite;
  island: Sprite;
  finish: Sprite;
}

const COURSE_WIDTH = (2 * MAX_COLUMN + 1) * BAND;
const KERB = 6;

/** Makes the strips. The course scrolls, so it cannot be one still picture. */
export function createGround(
  { width, bandHeight }: Layout,
  palette: Palette,
  plain: boolean,
): Ground {
  // A pixel to spare on each side leaves no seam at a fractional pixel ratio.
  const bleed = (2 * BAND) / bandHeight;
  const across = (width / bandHeight) * BAND + bleed;
  const tiles = tilesAcross(across);

  /** What lies beside the course, where no frog can go, has the darker colour `verge`. */
  const strip = (colour: string, verge: string, paint: Sprite['paint']): Sprite => ({
    ...bandSprite(bandHeight, across, BAND + bleed / 2, (context) => {
      fillBox(context, verge, 0, 0, 2 * across, 2 * BAND);
      fillBox(context, PAPER, 0, 0, COURSE_WIDTH + 2 * KERB, 2 * BAND);
      fillBox(context, colour, 0, 0, COURSE_WIDTH, 2 * BAND);
      paint(context);
    }),
    opaque: true,
  });
  const lane = (colour: string, heading: number): Sprite =>
    strip(colour, INK, (context) => {
      if (!plain) paintChevrons(context, tiles, heading, 0);
    });
  const vergePalette = { ...palette, ornament: palette.safe };
  const paintMotifs = (context: CanvasRenderingContext2D, fromTile: number, y: number): void => {
    for (let tile = -tiles; tile <= tiles && !plain; tile++) {
      const index = Math.abs(tile);
      const colours = index > MAX_COLUMN ? vergePalette : palette;
      if (index >= fromTile) paintMotif(context, colours, index, tile * BAND, y);
    }
  };

  return {
    leftward: lane(palette.otherLane, -1),
    rightward: lane(palette.lane, 1),
    island: strip(palette.safe, palette.ornament, (context) => {
      paintMotifs(context, 0, 0);
      for (const player of SEATS) {
        const x = homeColumn(player) * BAND;
        fillOval(context, palette.ornament, x, 0, 45);
        fillOval(context, PAPER, x, 0, 40);
        drawPlayerMark(context, PLAYERS[player], x, 0, 14);
      }
    }),
    finish: strip(palette.safe, palette.ornament, (context) => {
      paintMotifs(context, 3, -7);
      paintChequers(context, palette.lane, tiles, BAND / 2);
      drawText(
        context,
        msg('Finish', { desc: 'Painted on the finishing line of a race.' }),
        0,
        -7,
        { size: 44, colour: palette.lane, maxWidth: 2.8 * BAND },
      );
    }),
  };
}
