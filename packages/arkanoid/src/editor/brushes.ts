import type { CampaignBrickKind } from '../rules/content/kinds.js';

/** What can be painted: a brick, or `.` for none. */
export type Brush = CampaignBrickKind | '.';

/** The name of each brush, in the order of the palette. */
export const BRUSH_NAMES: Record<Brush, string> = {
  W: 'White',
  O: 'Orange',
  C: 'Cyan',
  G: 'Green',
  R: 'Red',
  B: 'Blue',
  P: 'Pink',
  Y: 'Yellow',
  S: 'Silver',
  '#': 'Gold',
  '.': 'Erase',
};

/** Whether a character stands for a brush. */
export function isBrush(character: string): character is Brush {
  return Object.hasOwn(BRUSH_NAMES, character);
}
