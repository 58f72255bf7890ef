import type { BaseCue, Run, StandardOptions } from '@lilypad-arcade/engine';
import {
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Phase } from './controllers/play.js';
import type { CabinetStorage } from './extras/storage.js';
import type { Game } from './game.js';
import { Machine } from './machine.js';
import { wholeNumberOrText } from './run-setup.js';
import { displayStyles } from './styles/display.js';
import { layoutStyles } from './styles/layout.js';
import { overlayStyles } from './styles/overlay.js';
import { widgetStyles } from './styles/widgets.js';
import { cabinetTemplate } from './templates/cabinet.js';

/** The element that hosts any game. Extend it, and set `game`. */
export abstract class ArcadeCabinet<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> extends LitElement {
  static override properties: PropertyDeclarations = {
    seed: { converter: wholeNumberOrText },
    level: { converter: wholeNumberOrText },
    mode: { converter: (attribute) => attribute ?? undefined },
    options: { attribute: false },
    storage: { converter: (attribute) => attribute ?? undefined },
  };

  static override styles: CSSResultGroup = [
    widgetStyles,
    layoutStyles,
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
  /** Where scores and settings go: this `browser`, which is the default, nowhere, or your own. */
  declare storage: 'browser' | 'off' | CabinetStorage | undefined;

  readonly #machine: Machine = new Machine(this);

  /** Where the cabinet is in the life of a run. */
  get phase(): Phase {
    return this.#machine.play.phase;
  }

  /** The current run. There is none before the first render, or with a bad option. */
  get run(): Run<State, Action, Cue, Options> | undefined {
    return this.#machine.play.run as Run<State, Action, Cue, Options> | undefined;
  }

  /** Starts a new run, whatever the phase. The element must be in a page. */
  start(): void {
    this.#machine.focus.takeUnlessAnotherPlays();
    this.#machine.play.start();
  }

  /** Pauses a run in play. */
  pause(): void {
    this.#machine.play.pause();
  }

  /** Carries on with a paused run. */
  resume(): void {
    if (this.phase === 'paused') this.#machine.focus.takeUnlessAnotherPlays();
    this.#machine.play.resume();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.phase === 'ready' && (changed.size > 0 || !this.hasUpdated)) {
      this.#machine.play.prepare();
    }
  }

  protected override render(): TemplateResult {
    return cabinetTemplate(this.#machine);
  }
}

/** Registers a cabinet under a tag, unless the tag is taken, so that loading twice is safe. */
export function defineCabinet(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
