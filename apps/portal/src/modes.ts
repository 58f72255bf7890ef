import { STANDARD_MODE, type Game } from '@lilypad-arcade/cabinet';

/** A game's modes, the default first. A game without any has one with no label. */
export function modesOf(game: Game): readonly { id: string; label?: string }[] {
  return game.modes ?? [{ id: STANDARD_MODE }];
}
