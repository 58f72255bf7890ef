import { SEATS, VERSUS_MODE } from '@lilypad-arcade/engine';
import type { Settings } from '@lilypad-arcade/storage';
import type { Game } from '../game.js';
import { bindingsKey, bindingsOf, type ControlTables } from '../input/bindings.js';
import { actionLabel, seatName } from '../input/labels.js';
import {
  cabinetActionOf,
  keysOfSeat,
  seatAction,
  seatsKey,
  seatTable,
  type Clash,
} from '../input/seat-keys.js';
import { formatList, msg, str, translate } from '../localize.js';

/** One place in a scheme's table. */
export interface Cell {
  action: string;
  kind: keyof ControlTables;
}

/** A set of controls that is rebound as one: a game's, a mode's own, or those of a match's two seats. */
export interface Scheme extends ControlTables {
  /** Its name in the settings' `bindings`. */
  key: string;
  /** A function, since a notice quotes it after the language may have changed. */
  title: () => string;
  columns: readonly string[];
  rows: readonly { label: string; cells: readonly Cell[] }[];
  /** The seats' keys that the cabinet's hide. Either can be changed to mend that. */
  clashes: readonly Clash[];
  /** The action outside this scheme that has a key, if one does. */
  ownerOf?(code: string): string | undefined;
}

/** Every scheme of a game, as the player has changed it. Call it while rendering. */
export function schemesOf(game: Game, settings: Settings): Scheme[] {
  const { modes = [] } = game;
  const title = (): string => translate(game.title);
  const hasSeats = modes.some(({ id }) => id === VERSUS_MODE);
  const clashes = hasSeats ? SEATS.flatMap((seat) => keysOfSeat(game, settings, seat).clashes) : [];

  function ofMode(name: () => string, mode?: string): Scheme {
    const { keys, buttons } = bindingsOf(game, settings, mode);
    const key = bindingsKey(game, mode);
    return {
      key,
      title: name,
      keys,
      buttons,
      columns: [msg('Keyboard'), msg('Gamepad')],
      rows: Object.keys(keys).map((action) => ({
        label: actionLabel(action),
        cells: [
          { action, kind: 'keys' },
          { action, kind: 'buttons' },
        ],
      })),
      clashes: key === bindingsKey(game, VERSUS_MODE) ? clashes : [],
    };
  }

  const ofSeats = (): Scheme => ({
    key: seatsKey(game),
    title: () => msg(str`${title()}, two players`, { desc: "A game's title" }),
    keys: seatTable(game, settings),
    buttons: {},
    columns: SEATS.map(seatName),
    rows: game.rules.actions.map((action) => ({
      label: actionLabel(action),
      cells: SEATS.map((seat) => ({ action: seatAction(seat, action), kind: 'keys' })),
    })),
    clashes,
    ownerOf: (code) => cabinetActionOf(game, settings, code),
  });

  return [
    ofMode(title),
    ...modes.flatMap(({ id, label, bindings }) =>
      bindings
        ? ofMode(() => formatList([title(), translate(label)], { style: 'narrow' }), id)
        : [],
    ),
    ...(hasSeats ? [ofSeats()] : []),
  ];
}

/** The key of the scheme that is played with in a mode. */
export function schemeKeyOf(game: Game, mode: string): string {
  return mode === VERSUS_MODE ? seatsKey(game) : bindingsKey(game, mode);
}
