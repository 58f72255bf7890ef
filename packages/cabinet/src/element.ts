import type { BaseCue, Run, StandardOptions } from '@lilypad-arcade/engine';
import type { Phase } from '@lilypad-arcade/runs';
import {
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { Game } from './game.js';
import { PROPERTIES, type CabinetStorage } from './host/properties.js';
import { cabinetStyles } from './ui/cabinet-styles.js';
import { displayStyles } from './ui/display-styles.js';
import { overlayStyles } from './ui/overlay-styles.js';
import { widgetStyles } from './ui/widget-styles.js';
import { wire, type Wiring } from './wiring.js';

/** The element that hosts any game. Extend it, and set `game`. */
export abstract class ArcadeCabinet<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> extends LitElement {
  static override properties: PropertyDeclarations = PROPERTIES;
  static override styles: CSSResultGroup = [
    widgetStyles,
    cabinetStyles,
    displayStyles,
    overlayStyles,
  ];

  /** The game that this element plays. */
  abstract readonly game: Game<State, Action, Cue, Options>;

  /** Makes every run the same. Without it, each run has a random seed. */
  declare seed: number | undefined;
  /** The level at which runs start. It overrides `options.level`. */
  declare level: number | undefined;
  /** The game's mode. It overrides `options.mode`. */
  declare mode: string | undefined;
  /** The game's options. A change during a run applies to the next one. */
  declare options: Partial<Options> | undefined;
  /** Shows the debug tools. No run that is played with them is ranked. */
  declare debug: boolean | undefined;
  /** Where scores and settings go: this `browser`, which is the default, nowhere, or your own. */
  declare storage: 'browser' | 'off' | CabinetStorage | undefined;
  /** With `off`, unfinished runs are neither stored nor read from storage. */
  declare autosave: 'on' | 'off' | undefined;
  /** The link, or just its query, in which to look for a challenge. The default is the page's `#`. */
  declare link: string | undefined;
  /** Makes the link that carries a query. The default puts it after the page's own `#`. */
  declare makeLink: ((query: URLSearchParams) => string) | undefined;

  /** Made on first joining a page: a subclass sets `game` only after this constructor. */
  #wiring: Wiring | undefined;

  /** Where the cabinet is in the life of a run. */
  get phase(): Phase {
    return this.#wiring?.runs.phase ?? 'ready';
  }

  /** The current run. There is none before the first render, or with a bad option. */
  get run(): Run<State, Action, Cue, Options> | undefined {
    return this.#wiring?.runs.run as Run<State, Action, Cue, Options> | undefined;
  }

  /** Starts a new run, whatever the phase. The element must be in a page. */
  start(): void {
    if (!this.isConnected) return;
    this.#wiring?.readProperties();
    this.#wiring?.takeFocus();
    this.#wiring?.runs.start();
  }

  /** Pauses a run in play. */
  pause(): void {
    this.#wiring?.runs.pause();
  }

  /** Carries on with a paused run. */
  resume(): void {
    if (!this.isConnected || this.phase !== 'paused') return;
    this.#wiring?.takeFocus();
    this.#wiring?.runs.resume();
  }

  override connectedCallback(): void {
    this.#wiring ??= wire(this);
    super.connectedCallback();
  }

  protected override willUpdate(): void {
    this.#wiring?.readProperties();
  }

  protected override render(): TemplateResult | undefined {
    return this.#wiring?.render();
  }
}
