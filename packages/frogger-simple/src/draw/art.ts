import { strokePath, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { HazardKind, State } from '../rules/index.js';
import { bandSprite } from './band-sprite.js';
import { createFrogSprite, createMarkerSprite, GREEN, type Mood, type Skin } from './frog-art.js';
import { createBallPanels, createHazardSprite } from './hazard-art.js';
import { INK, paletteOf, PAPER, type Palette } from './palette.js';

/** The sprites of one level at one size. */
export interface Art {
  key: string;
  palette: Palette;
  hazards: Record<HazardKind, { left: Sprite; right: Sprite }>;
  ballPanels: Sprite;
  frog: Record<Mood, Sprite>;
  /** Points to a frog that is off the right edge. */
  markers: Record<'sitting' | 'dazed', Sprite>;
  impact: Sprite;
}

const IMPACT_RAYS = 12;

/** Names all that the art depends on. */
export function artKey({ level, width, height, originX }: State, highContrast: boolean): string {
  return `${level} ${width} ${height} ${originX} ${highContrast}`;
}

/** Makes the sprites for a state. Each is painted only when it is first shown. */
export function createArt(
  state: State,
  highContrast: boolean,
  palette: Palette = paletteOf(state.level, highContrast),
  skin: Skin = GREEN,
): Art {
  const { bandHeight } = state;
  const hazard = (kind: HazardKind): Art['hazards'][HazardKind] => ({
    left: createHazardSprite(kind, -1, bandHeight, palette),
    right: createHazardSprite(kind, 1, bandHeight, palette),
  });
  return {
    key: artKey(state, highContrast),
    palette,
    hazards: { car: hazard('car'), ball: hazard('ball'), dart: hazard('dart') },
    ballPanels: createBallPanels(bandHeight, palette),
    frog: {
      sitting: createFrogSprite('sitting', bandHeight, skin),
      blinking: createFrogSprite('blinking', bandHeight, skin),
      leaping: createFrogSprite('leaping', bandHeight, skin),
      dazed: createFrogSprite('dazed', bandHeight, skin),
    },
    markers: {
      sitting: createMarkerSprite('sitting', bandHeight),
      dazed: createMarkerSprite('dazed', bandHeight),
    },
    impact: bandSprite(bandHeight, 170, 170, paintImpact),
  };
}

/** Rays around the frog, which leave what hit it in plain view. */
function paintImpact(context: CanvasRenderingContext2D): void {
  for (let index = 0; index < IMPACT_RAYS; index++) {
    const ray = index % 2 === 0 ? 'M56 0H78' : 'M56 0H66';
    strokePath(context, INK, 10, ray);
    strokePath(context, PAPER, 6, ray);
    context.rotate((2 * Math.PI) / IMPACT_RAYS);
  }
}
