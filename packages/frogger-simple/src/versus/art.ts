import type { Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawPlayerMark, PLAYERS } from '@lilypad-arcade/cabinet/players';
import type { Seat } from '@lilypad-arcade/engine';
import { createArt, type Art } from '../draw/art.js';
import { bandSprite } from '../draw/band-sprite.js';
import { GREEN } from '../draw/frog-art.js';
import { paletteOf, PAPER, type Palette } from '../draw/palette.js';
import type { State } from '../rules/state.js';
import type { MatchState } from '../rules/versus/state.js';
import { createGround, type Ground } from './ground-art.js';

/** The sprites of one player. */
export interface PlayerArt extends Art {
  mark: Sprite;
}

/** The sprites of one crossing at one size. */
export interface MatchArt {
  key: string;
  ground: Ground;
  players: [PlayerArt, PlayerArt];
}

/** For each crossing, the level whose colours it takes. The pink one would hide a frog. */
const PALETTE_LEVELS = [1, 3, 4, 5, 6];
const HAZARD_COLOURS = { car: '#ff6a3d', ball: '#ffc94d', dart: '#4fd8ff' };
const LEG_COLOURS = [GREEN.legs, '#e055c0'] as const;

/** Names all that the art depends on. */
export function matchArtKey({ round, width, height }: MatchState, highContrast: boolean): string {
  return `${round} ${width} ${height} ${highContrast}`;
}

/** Makes the sprites for a match. `level` is any of its stretches. */
export function createMatchArt(match: MatchState, level: State, highContrast: boolean): MatchArt {
  // No hazard is green or pink: those are the frogs' colours.
  const palette: Palette = {
    ...paletteOf(PALETTE_LEVELS[match.round - 1] ?? 1, highContrast),
    ...HAZARD_COLOURS,
  };
  const artOf = (player: Seat): PlayerArt => {
    const look = PLAYERS[player];
    return {
      ...createArt(level, highContrast, palette, {
        body: look.colour,
        legs: LEG_COLOURS[player],
        paintBack: (context) => drawPlayerMark(context, { ...look, colour: PAPER }, 0, 16, 16),
      }),
      mark: bandSprite(level.bandHeight, 70, 70, (context) =>
        drawPlayerMark(context, look, 0, 0, 26),
      ),
    };
  };
  return {
    key: matchArtKey(match, highContrast),
    ground: createGround(level, palette, highContrast),
    players: [artOf(0), artOf(1)],
  };
}
