import * as v from 'valibot';
import type { Connection } from './connection.js';
import { check, checkObject, key, playerName, wholeNumber } from './fields.js';

const BINDINGS_SHAPE = 'lists of keys and buttons, by game and action';
const LANGUAGE_SHAPE = 'a language tag such as "de-CH", or empty';

const flag = v.boolean('true or false');
const followingSystem = v.picklist(['system', 'on', 'off'], '"system", "on" or "off"');

function controlTable<Control>(
  control: v.GenericSchema<Control>,
): v.GenericSchema<Record<string, readonly Control[]>> {
  return v.record(key(1), v.array(control, BINDINGS_SHAPE), BINDINGS_SHAPE);
}

/** The player's preferences. */
export type Settings = {
  /** The name for new scores, of up to `MAX_NAME_LENGTH` characters. */
  playerName: string;
  muted: boolean;
  /** A whole percentage, from 0 to 100. */
  musicVolume: number;
  /** A whole percentage, from 0 to 100. */
  effectsVolume: number;
  /** `system` follows the device's own setting. */
  reducedMotion: 'system' | 'on' | 'off';
  /** `system` follows the device's own setting. */
  highContrast: 'system' | 'on' | 'off';
  /** The speed of play, as a whole percentage from 50 to 100. */
  speed: number;
  /** How much of a stick's travel counts as rest, as a whole percentage from 5 to 60. */
  deadZone: number;
  /** The hand that the on-screen pad is laid out for, if it is shown. */
  touchPad: 'off' | 'left' | 'right';
  /** Whether a phone or gamepad may vibrate. */
  vibration: boolean;
  /** The tag of the language chosen for an arcade's site. Without one, the site follows the browser. */
  language?: string;
  /** The player's own controls, by game and then by action. */
  bindings: Record<
    string,
    { keys: Record<string, readonly string[]>; buttons: Record<string, readonly number[]> }
  >;
};

const fields: { [Name in keyof Settings]-?: v.GenericSchema<Settings[Name]> } = {
  playerName,
  muted: flag,
  musicVolume: wholeNumber(0, 100),
  effectsVolume: wholeNumber(0, 100),
  reducedMotion: followingSystem,
  highContrast: followingSystem,
  speed: wholeNumber(50, 100),
  deadZone: wholeNumber(5, 60),
  touchPad: v.picklist(['off', 'left', 'right'], '"off", "left" or "right"'),
  vibration: flag,
  language: v.pipe(v.string(LANGUAGE_SHAPE), v.regex(/^[a-z\d-]{0,64}$/i, LANGUAGE_SHAPE)),
  bindings: v.record(
    key(1),
    v.object(
      { keys: controlTable(key(1)), buttons: controlTable(wholeNumber(0, 255)) },
      BINDINGS_SHAPE,
    ),
    BINDINGS_SHAPE,
  ),
};

/** The settings, one record each, so that two tabs do not undo each other's changes. */
export interface SettingStore {
  /** The settings that have been set. Damaged ones are left out. */
  get(): Promise<Partial<Settings>>;
  /** Saves all the changes or none. Settings left out or `undefined` stay as they are. */
  set(changes: Partial<Settings>): Promise<void>;
}

const names = Object.keys(fields) as (keyof Settings)[];
const nameSchema = v.picklist(names, `one of ${names.join(', ')}`);

/** Makes the settings of an open database. */
export function createSettingStore(connection: Connection): SettingStore {
  return {
    get: () => connection.transact('settings', 'readonly', readSettings),

    async set(changes) {
      const entries = Object.entries(checkSettings('changes', changes));
      await connection.transact('settings', 'readwrite', (store) =>
        Promise.all(entries.map(async ([name, value]) => store.put(value, name))),
      );
    },
  };
}

/** The valid settings of an object store. */
export async function readSettings(store: {
  get(name: string): Promise<unknown>;
}): Promise<Partial<Settings>> {
  const values = await Promise.all(names.map((name) => store.get(name)));
  const entries = names.map((name, index) => [name, values[index]] as const);
  return Object.fromEntries(entries.filter(([name, value]) => v.is(fields[name], value)));
}

/** Returns the settings that have a value, or throws, naming the one at fault. */
export function checkSettings(what: string, settings: unknown): Partial<Settings> {
  checkObject(what, settings);
  const checked: Record<string, unknown> = {};
  // One at a time, so that millions of wrong names are refused at the first.
  for (const name of Object.keys(settings as object)) {
    const value = (settings as Record<string, unknown>)[name];
    if (value === undefined) continue;
    checked[name] = check<unknown>(name, fields[check('setting', nameSchema, name)], value);
  }
  return checked;
}
