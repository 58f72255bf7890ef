import type { BaseCue, Run, StandardOptions } from '@lilypad-arcade/engine';
import type { Phase } from '@lilypad-arcade/runs';
import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from 'lit';
import type { Game } from './game.js';
import type { LocalBest } from './host/local-best.js';
import { PROPERTIES, type CabinetStorage, type StorageOpener } from './host/properties.js';
import { LocalizedElement } from './localization/localized-element.js';
import type { MessageSource } from './localization/messages.js';
import { cabinetStyles } from './ui/cabinet-styles.js';
import { displayStyles } from './ui/display-styles.js';
import { overlayStyles } from './ui/overlay-styles.js';
import { widgetStyles } from './ui/widget-styles.js';
import { wire, type Wiring } from './wiring.js';

/**
 * The element that hosts any game. Extend it, and set `game`.
 *
 * @attribute {boolean} autofocus - Takes keys as soon as the page opens.
 * @attribute {boolean} fresh - Opens at the start screen even if there is a saved run.
 *
 * @fires {ArcadeEvent} arcade-start - A new run begins.
 * @fires {ArcadeEvent} arcade-pause - A run is paused, by the player or on losing focus or view.
 * @fires {ArcadeEvent} arcade-resume - A paused run carries on, or practice rewinds from its end.
 * @fires {ArcadeEvent} arcade-over - The run is won or lost.
 * @fires {ArcadeEvent} arcade-exit - The player chose Exit.
 *
 * @slot - Shown in every phase, such as a dialog of the game's own.
 * @slot start - Shown on the start screen.
 * @slot more - Shown under the start screen's More.
 * @slot settings - Shown at the top of the settings dialog.
 *
 * @cssprop --arcade-accent - The colour of titles, borders and the main button, which has dark text.
 * @cssprop --arcade-background - The colour around the game.
 * @cssprop --arcade-panel - The colour behind the display and the panels.
 * @cssprop --arcade-text - The colour of text.
 * @cssprop --arcade-warning - The colour of notices and marks.
 * @cssprop --arcade-font - The font family.
 *
 * @csspart cabinet - Everything.
 * @csspart canvas - The game region.
 * @csspart display - The display region.
 * @csspart score - The score, in the display.
 * @csspart high-score - The high score, in the display.
 * @csspart level - The level, in the display.
 * @csspart lives - The lives left, in the display.
 * @csspart marquee - The title and controls by a game in a wide or a tall cabinet.
 * @csspart overlay - What covers the game when it is not in play.
 * @csspart panel - The card on the overlay.
 * @csspart settings - The settings dialog.
 * @csspart pad - The on-screen pad.
 * @csspart thumb-area - The room below the field on an upright touch screen.
 * @csspart count - The count before a resumed run moves.
 * @csspart marks - The label on a practice, daily, challenge or slowed run.
 * @csspart gap - The points by which the player leads or trails a ghost.
 * @csspart loading - The progress of a game's files, when they are slow.
 * @csspart level-choice - The choice of a level to start at, under More.
 * @csspart player - Each player's numbers in a match, in the display.
 * @csspart player-1 - The first player's numbers.
 * @csspart player-2 - The second player's numbers.
 * @csspart modes - The choice of a mode. Each mode in it is the part `mode-` and its id.
 * @csspart seats - The two seats of a match.
 * @csspart strength - The choice of the computer's strength.
 * @csspart tally - The matches that each player has won.
 * @csspart button - Every button.
 * @csspart mute-button - Mutes the sound.
 * @csspart fullscreen-button - Enters and leaves fullscreen.
 * @csspart pause-button - Pauses the run.
 * @csspart play-button - Starts a run.
 * @csspart continue-button - Takes up a saved run.
 * @csspart join-button - Takes a seat, for the mouse or a finger.
 * @csspart leave-button - Leaves a seat.
 * @csspart exit-button - Fires `arcade-exit`.
 * @csspart more-button - Opens the start screen's other choices.
 * @csspart daily-button - Chooses the daily run.
 * @csspart practice-button - Chooses practice.
 * @csspart rival-button - Chooses or leaves the challenge of a link.
 * @csspart race-button - Chooses or leaves a race against the player's best run.
 * @csspart settings-button - Opens the settings.
 * @csspart rewind-button - Rewinds a practice run.
 * @csspart resume-button - Carries on with a paused run.
 * @csspart restart-button - Starts again, from a pause or an ending.
 * @csspart start-screen-button - Goes back to the start screen.
 * @csspart last-seconds-button - Replays the end of a run.
 * @csspart replay-button - Replays a whole run.
 * @csspart share-scores-button - Agrees to share scores with the `server`.
 * @csspart keep-private-button - Declines to share scores.
 * @csspart open-replay-button - Opens a replay file.
 * @csspart play-replay-button - Plays or pauses a replay.
 * @csspart share-replay-button - Shares a replay as a link or a file.
 * @csspart race-replay-button - Races the run that is being watched.
 * @csspart close-replay-button - Closes a replay.
 * @csspart challenge-button - Shares a link that challenges a friend.
 */
export abstract class ArcadeCabinet<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> extends LocalizedElement {
  static override properties: PropertyDeclarations = PROPERTIES;
  static override styles: CSSResultGroup = [
    widgetStyles,
    cabinetStyles,
    displayStyles,
    overlayStyles,
  ].map((style) => style.styleSheet ?? style);

  // Lit would do this, and parse the styles, on first use. A page has time while its game is loading.
  static {
    this.finalize();
  }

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
  declare storage: 'browser' | 'off' | CabinetStorage | StorageOpener | undefined;
  /** A best score that the page keeps itself, for runs that enter no table. */
  declare localBest: LocalBest | undefined;
  /** With `off`, unfinished runs are neither stored nor read from storage. */
  declare autosave: 'on' | 'off' | undefined;
  /** The address of a server with shared score tables. Runs go there once the player has agreed. */
  declare server: string | undefined;
  /** The link, or just its query, in which to look for a challenge. The default is the page's `#`. */
  declare link: string | undefined;
  /** Makes the link that carries a query. The default puts it after the page's own `#`. */
  declare makeLink: ((query: URLSearchParams) => string) | undefined;
  /** Words in place of the arcade's, or a language that it lacks: `{ en: { Play: 'Insert coin' } }`. */
  declare messages: MessageSource | undefined;

  /** Made on first joining a page: a subclass sets `game` only after this constructor. */
  #wiring: Wiring | undefined;

  /** Where the cabinet is in the life of a run. */
  get phase(): Phase {
    return this.#wiring?.runs.phase ?? 'ready';
  }

  /** The current run. There is none before the first render, with a bad option, or until a mode's code has loaded. */
  get run(): Run<State, Action, Cue, Options> | undefined {
    return this.#wiring?.runs.run as Run<State, Action, Cue, Options> | undefined;
  }

  /** Whether its assets and the code for scores and settings have arrived, or it shows an error instead. */
  get loaded(): boolean {
    return this.#wiring?.isLoaded() ?? false;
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

  protected override get ownMessages(): MessageSource | undefined {
    return this.game.messages;
  }

  protected override willUpdate(): void {
    this.#wiring?.readProperties();
  }

  protected override render(): TemplateResult | undefined {
    return this.#wiring?.render();
  }
}
