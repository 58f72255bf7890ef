import type { Bindings } from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';

/** The cabinet's own actions, which are bound just as a game's are. */
export const PAUSE = 'cabinet:pause';
export const FULLSCREEN = 'cabinet:fullscreen';
export const REWIND = 'cabinet:rewind';

/** The keys that start, resume and retry. They cannot be rebound. */
export const PROCEED_KEYS: readonly string[] = ['Space', 'Enter', 'NumpadEnter'];

const CABINET_KEYS = { [PAUSE]: ['KeyP'], [FULLSCREEN]: ['KeyF'], [REWIND]: ['KeyR'] };
/** Start, Select and the left bumper. */
const CABINET_BUTTONS = { [PAUSE]: [9], [FULLSCREEN]: [8], [REWIND]: [4] };

/** The keys or the buttons of each action. */
export type Table<Control> = Readonly<Record<string, readonly Control[]>>;

/** The keys and buttons of every action, the game's and the cabinet's. */
export interface ControlTables {
  keys: Table<string>;
  buttons: Table<number>;
}

/** Where the settings keep a mode's controls: with the game's, unless it has its own. */
export function bindingsKey({ rules, modes }: Game, mode?: string): string {
  return modes?.some(({ id, bindings }) => id === mode && bindings)
    ? `${rules.id}:${mode}`
    : rules.id;
}

/** A mode's bindings with the cabinet's own, as the player has changed them. */
export function bindingsOf(
  game: Game,
  settings: Settings,
  mode?: string,
): Bindings & ControlTables {
  const { rules, bindings } = inMode(game, mode);
  const chosen = settings.bindings[bindingsKey(game, mode)];
  const merge = <Control>(
    games: Partial<Table<Control>>,
    cabinets: Table<Control>,
    players: Table<Control> = {},
  ): Table<Control> =>
    Object.fromEntries(
      [...rules.actions, ...Object.keys(cabinets)].map((action) => [
        action,
        players[action] ?? games[action] ?? cabinets[action] ?? [],
      ]),
    );
  return {
    ...bindings,
    keys: merge(bindings.keys, CABINET_KEYS, chosen?.keys),
    buttons: merge(bindings.buttons ?? {}, CABINET_BUTTONS, chosen?.buttons),
  };
}
