import type { RunConfig, RunStorage } from '@lilypad-arcade/runs';
import type { ArcadeStorage, MissedRun } from '@lilypad-arcade/storage';
import type { PropertyDeclarations } from 'lit';
import type { Game } from '../game.js';
import type { LocalizedElement } from '../localization/localized-element.js';
import type { LocalBest } from './local-best.js';

/**
 * Where a cabinet keeps things. A page's own storage needs only `scores.add` and `scores.top`. Without
 * `settings`, those and the player's name stay in the browser.
 */
export interface CabinetStorage extends Partial<
  Pick<ArcadeStorage, 'settings' | 'progress' | 'saves'>
> {
  scores: RunStorage['scores'];
}

/** Opens a storage of the page's own, which the cabinet listens to, and closes when it is done. */
export type StorageOpener = () => Promise<RunStorage>;

/** The element, as its parts see it. */
export interface CabinetHost extends LocalizedElement, RunConfig {
  readonly game: Game;
  readonly storage: 'browser' | 'off' | CabinetStorage | StorageOpener | undefined;
  readonly localBest: LocalBest | undefined;
  readonly debug: boolean | undefined;
  readonly autosave: 'on' | 'off' | undefined;
  readonly server: string | undefined;
  readonly link: string | undefined;
  readonly makeLink: ((query: URLSearchParams) => string) | undefined;
}

const text = { converter: (attribute: string | null) => attribute ?? undefined };

export const PROPERTIES: PropertyDeclarations = {
  seed: { converter: wholeNumberOrText },
  level: { converter: wholeNumberOrText },
  mode: text,
  options: { attribute: false },
  debug: { type: Boolean },
  storage: text,
  localBest: { attribute: false },
  autosave: text,
  server: text,
  link: text,
  makeLink: { attribute: false },
};

export function usesBrowserStorage({ storage = 'browser' }: Pick<CabinetHost, 'storage'>): boolean {
  return storage === 'browser';
}

export function usesOwnStorage({ storage = 'browser' }: Pick<CabinetHost, 'storage'>): boolean {
  return typeof storage !== 'string';
}

/** Whether the browser is to keep a run that was played before the features arrived. */
export function outlivesPage(host: CabinetHost, run: MissedRun): boolean {
  return (
    usesBrowserStorage(host) &&
    (host.autosave !== 'off' || run.outcome !== 'playing' || !!run.givenUp)
  );
}

/** A page's own storage leaves the settings and the name to the browser, unless it keeps them too. */
export function usesBrowserSettings({ storage }: Pick<CabinetHost, 'storage'>): boolean {
  return typeof storage === 'string'
    ? storage === 'browser'
    : !(storage as CabinetStorage | undefined)?.settings;
}

/** An attribute that is not a whole number stays text, so that its error can quote it. */
function wholeNumberOrText(attribute: string | null): number | string | undefined {
  if (attribute === null) return undefined;
  return /^\s*-?\d+\s*$/.test(attribute) ? Number(attribute) : attribute;
}
