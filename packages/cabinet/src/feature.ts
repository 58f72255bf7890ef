import type { CSSResult } from 'lit';
import type { Intent } from './input/intents.js';

/**
 * A piece of the cabinet's own: the `controls` of the start screen and the `marquee`, the display's
 * `readings`, the `news` for a screen reader, and an ending's `heading` and `restart` label.
 */
export type Piece = 'controls' | 'marquee' | 'readings' | 'news' | 'heading' | 'restart';

/** What a feature adds to a cabinet. Each part is asked for anew at every render. */
export interface Feature {
  readonly styles?: CSSResult;
  /** In the panel, above its main buttons. */
  details?(): unknown;
  /** Beside Play. It is for what a player must not miss: all else is one of the `buttons`. */
  actions?(): unknown;
  /** The lesser buttons below them. The start screen keeps these under More. */
  buttons?(): unknown;
  /** At the panel's foot. */
  notes?(): unknown;
  /** Over the game, in any phase. */
  layer?(): unknown;
  /** While it has a name, its layer takes the panel's place, and the cabinet has that class. */
  readonly screen?: string | undefined;
  /** What it shows in place of the cabinet's own piece, if anything. */
  replace?(piece: Piece): unknown;
  /** Whether code that the current run needs is still on its way. */
  readonly loading?: boolean;
  /** The best score of the run's table. */
  readonly highScore?: number;
  /** Returns true if it has acted on the intent, in place of the cabinet. */
  intercept?(intent: Intent): boolean;
}

/** Gives a cabinet the styles of a feature that has arrived. */
export function adoptStyles(host: HTMLElement, feature: Pick<Feature, 'styles'> | undefined): void {
  const sheet = feature?.styles?.styleSheet;
  if (sheet) host.shadowRoot?.adoptedStyleSheets.push(sheet);
}
