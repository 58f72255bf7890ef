import { SEATS, VERSUS_MODE, type Seat } from '@lilypad-arcade/engine';
import { actionOf } from '@lilypad-arcade/input';
import type { Settings } from '@lilypad-arcade/storage';
import { inMode } from '../game-modes.js';
import type { Game } from '../game.js';
import { bindingsOf, PROCEED_KEYS, type Table } from './bindings.js';
import { intentOf } from './intents.js';

const LEFT_HALF = /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|Space|Backquote|IntlBackslash|ShiftLeft)$/;
/** An action with keys on one half alone gets their twins on the other. */
const TWINS = [
  ['KeyW', 'ArrowUp'],
  ['KeyA', 'ArrowLeft'],
  ['KeyS', 'ArrowDown'],
  ['KeyD', 'ArrowRight'],
  ['Space', 'Enter'],
] as const;

/** A seat's key that the cabinet has too. The cabinet's action gets it. */
export interface Clash {
  seat: Seat;
  action: string;
  code: string;
  cabinetAction: string;
}

/** Where the settings keep the keys of both seats. */
export const seatsKey = ({ rules }: Game): string => `${rules.id}:seats`;

/** An action of one seat, as the settings name it: `1:up`. */
export const seatAction = (seat: Seat, action: string): string => `${seat + 1}:${action}`;

/** The keys of both seats in one table, by `seatAction`: the game's, split by half, as the player has changed them. */
export function seatTable(game: Game, settings: Settings): Table<string> {
  const { keys } = inMode(game, VERSUS_MODE).bindings;
  const chosen = settings.bindings[seatsKey(game)]?.keys;
  return Object.fromEntries(
    SEATS.flatMap((seat) =>
      game.rules.actions.map((action) => {
        const name = seatAction(seat, action);
        return [name, chosen?.[name] ?? defaultKeys(keys, action, seat)];
      }),
    ),
  );
}

function defaultKeys(keys: Table<string>, action: string, seat: Seat): readonly string[] {
  const codes = keys[action] ?? [];
  const own = codes.filter((code) => LEFT_HALF.test(code) === (seat === 0));
  // Space and Enter start a match, so nobody could join with them.
  const joining = own.filter((code) => !PROCEED_KEYS.includes(code));
  const twins = TWINS.filter((pair) => pair.some((code) => codes.includes(code)))
    .map((pair) => pair[seat])
    .filter((code) => !actionOf(keys, code));
  return [joining, own].find(({ length }) => length > 0) ?? twins;
}

/** The cabinet's action that a key has in a match, if it has one. */
export function cabinetActionOf(game: Game, settings: Settings, code: string): string | undefined {
  const { keys } = bindingsOf(game, settings, VERSUS_MODE);
  return Object.keys(keys).find((name) => intentOf(name) && keys[name]?.includes(code));
}

/** The keys that work for one seat, by the game's actions, and those that it loses to the cabinet. */
export function keysOfSeat(
  game: Game,
  settings: Settings,
  seat: Seat,
): { keys: Table<string>; clashes: Clash[] } {
  const table = seatTable(game, settings);
  const keys: Record<string, string[]> = {};
  const clashes: Clash[] = [];
  for (const action of game.rules.actions) {
    keys[action] = (table[seatAction(seat, action)] ?? []).filter((code) => {
      const cabinetAction = cabinetActionOf(game, settings, code);
      if (cabinetAction) clashes.push({ seat, action, code, cabinetAction });
      return !cabinetAction;
    });
  }
  return { keys, clashes };
}
