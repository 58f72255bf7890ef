import { STANDARD_MODE, type Game } from '@lilypad-arcade/cabinet';

/** A mode, as the pages name it. */
export interface ModeName {
  id: string;
  label?: string;
}

/** A game's modes, the default first. A game without any has one with no label. */
export function modesOf(game?: Game): readonly ModeName[] {
  return game?.modes ?? [{ id: STANDARD_MODE }];
}
