import { translate } from '@lilypad-arcade/cabinet/localize';
import type { State } from '../rules/state.js';

/** What the round is called: a built-in one in the player's language, and any other as it was named. */
export function roundName({ grid: { name }, rounds }: State): string {
  return rounds ? name : translate(name);
}
