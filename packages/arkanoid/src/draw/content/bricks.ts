import { fillBox, fillOval, strokePath } from '@lilypad-arcade/cabinet/drawing';
import type { CampaignBrickKind } from '../../rules/content/kinds.js';
import { BEVEL, paintGleam, type BrickArt, type Face } from '../brick.js';
import { BLUE, CYAN, GOLD, GREEN, ORANGE, PINK, RED, SILVER, WHITE, YELLOW } from '../tones.js';

const CRACKS = [
  'M-3-10l3 6-4 4 5 4-1 6M0-4l7 1 3-3M-4 0l-6 2',
  'M-17-4l5 2 2 4-2 7M1 4l8-1 4 5',
  'M18-2l-5 1-3-5 1-4M-12-2l3-7',
];

/** The art of the campaign's bricks, which is all that the first frame needs. */
export const BRICK_ART: Record<CampaignBrickKind, BrickArt> = {
  W: { tones: WHITE },
  O: { tones: ORANGE },
  C: { tones: CYAN },
  G: { tones: GREEN },
  R: { tones: RED },
  B: { tones: BLUE },
  P: { tones: PINK },
  Y: { tones: YELLOW },
  S: { tones: SILVER, metal: true, mark: paintCracks },
  '#': { tones: GOLD, metal: true, mark: paintRivets },
};

/** Rivets mark every wall, and tell gold from yellow. */
export function paintRivets(context: CanvasRenderingContext2D, { right }: Face): void {
  for (const x of [4 - right, right - 4]) {
    fillOval(context, '#4a2a04', x, 0.3, 2.6);
    fillOval(context, GOLD[0], x - 0.2, 0, 1.6);
  }
}

function paintCracks(context: CanvasRenderingContext2D, face: Face): void {
  const { right, bottom, damage, strength } = face;
  paintGleam(context, face);
  if (damage === 0) return;
  const cracks = CRACKS.slice(0, Math.ceil((damage / strength) * CRACKS.length)).join('');
  fillBox(context, '#10142a38', 0, 0, 2 * (right + BEVEL), 2 * (bottom + BEVEL), 3);
  strokePath(context, '#ffffff99', 2.2, cracks);
  strokePath(context, '#1a2036', 1.3, cracks);
}
