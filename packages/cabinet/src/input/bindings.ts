import type { Bindings } from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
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

type Table<Control> = Readonly<Record<string, readonly Control[]>>;

/** The keys and buttons of every action, the game's and the cabinet's. */
export interface ControlTables {
  keys: Table<string>;
  buttons: Table<number>;
}

/** A game's bindings with the cabinet's own, as the player has changed them. */
export function bindingsOf(
  { rules, bindings }: Game,
  settings: Settings,
): Bindings & ControlTables {
  const chosen = settings.bindings[rules.id];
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

/** An action's name as a label: `cabinet:pause` is "Pause". */
export function actionLabel(action: string): string {
  return action.replace(/^(?:cabinet:)?(.)/, (_, first: string) => first.toUpperCase());
}
