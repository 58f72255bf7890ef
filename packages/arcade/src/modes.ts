import { STANDARD_MODE, type Game } from '@lilypad-arcade/cabinet';
import { VERSUS_MODE } from '@lilypad-arcade/engine';

/** A mode, as the pages name it. */
export interface ModeName {
  id: string;
  label?: string;
}

/** The modes that have score tables, the default first. Where there is only one, it has no label. */
export function modesOf(game?: Game): readonly ModeName[] {
  const modes = game?.modes?.filter(({ id }) => id !== VERSUS_MODE) ?? [];
  return modes.length > 1 ? modes : [{ id: modes[0]?.id ?? STANDARD_MODE }];
}
