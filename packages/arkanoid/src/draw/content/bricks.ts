import { fillOval } from '@lilypad-arcade/cabinet/drawing';
import type { CampaignBrickKind } from '../../rules/content/kinds.js';
import type { BrickArt, Face } from '../brick.js';
import { BLUE, CYAN, GOLD, GREEN, ORANGE, PINK, RED, SILVER, WHITE, YELLOW } from '../tones.js';

/** The art of the campaign's bricks while they are whole, which is all that the first frame needs. */
export const BRICK_ART: Record<CampaignBrickKind, BrickArt> = {
  W: { tones: WHITE },
  O: { tones: ORANGE },
  C: { tones: CYAN },
  G: { tones: GREEN },
  R: { tones: RED },
  B: { tones: BLUE },
  P: { tones: PINK },
  Y: { tones: YELLOW },
  S: { tones: SILVER, metal: true },
  '#': { tones: GOLD, metal: true, mark: paintRivets },
};

/** Rivets mark every wall, and tell gold from yellow. */
export function paintRivets(context: CanvasRenderingContext2D, { right }: Face): void {
  for (const x of [4 - right, right - 4]) {
    fillOval(context, '#4a2a04', x, 0.3, 2.6);
    fillOval(context, GOLD[0], x - 0.2, 0, 1.6);
  }
}
