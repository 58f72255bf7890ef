import type { BaseCue, Rules, StandardOptions } from '@lilypad-arcade/engine';
import type { Size } from '@lilypad-arcade/geometry';
import type { Bindings } from '@lilypad-arcade/input';
import type { Clip, Effect, Tune } from '@lilypad-arcade/sound';
import type { Asset } from './assets/asset.js';
import type { DebugInfo } from './debug-info.js';
import type { View } from './drawing/index.js';
import type { GhostInfo } from './ghost-info.js';
import type { MessageSource } from './localization/messages.js';
import type { Mode } from './mode.js';

/** How a game sounds. */
export interface Soundtrack<State = unknown, Cue extends BaseCue = BaseCue> {
  /** The effect that answers a cue, if any. */
  effect(cue: Cue): Effect | undefined;
  /** The music for this moment of play, if any. It starts anew for another tune, or another sample. */
  tune?(state: State): Tune | Clip | undefined;
}

/** All that the cabinet needs to host a game. */
export interface Game<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> {
  readonly rules: Rules<State, Action, Cue, Options>;
  /** On the start screen, and beside the field. */
  readonly title: string;
  /** What the player is to do, in one short sentence. */
  readonly goal: string;
  /** The CSS colour of the cabinet's title and buttons. Dark text must be readable on it. */
  readonly accent: string;
  /**
   * The size of the world, which is scaled to fit. With `fill`, a world unit is a CSS pixel: the
   * rules get the play area as the options `width` and `height`, and later as `command.size`.
   */
  readonly world: Size | 'fill';
  /** Which keys, buttons and gestures cause each action. P, F and R are the cabinet's. */
  readonly bindings: Bindings<Action>;
  /** The controls, as the start screen lists them: `{ Hop: ['up', 'left', 'down', 'right'] }`. */
  readonly controls: Readonly<Record<string, readonly Action[]>>;
  /** The values of the rules' `mode` option, the default first. */
  readonly modes?: readonly Mode<State, Action, Cue>[];
  /** The images, sprite sheets and samples that it uses. Nothing is drawn or played before they load. */
  readonly assets?: readonly Asset[];
  /** Its translations. The title, the goal, and the names of controls and modes are looked up in them too. */
  readonly messages?: MessageSource;
  /** Makes what draws one run. */
  createView(): View<State, Cue>;
  /** The game's sound, or a function that loads it after the first frame. */
  readonly sound?: Soundtrack<State, Cue> | (() => Promise<Soundtrack<State, Cue>>);
  /** What the debug mode shows, or a function that loads it when that mode is asked for. */
  readonly debug?: DebugInfo<State> | (() => Promise<DebugInfo<State>>);
  /** How the rival of a race is drawn, or a function that loads it when a race is opened. */
  readonly ghost?: GhostInfo<State> | (() => Promise<GhostInfo<State>>);
  /**
   * For options that set up a scene of the player's own. Its start screen is then a slim bar with
   * the note, which leaves the scene in view, and `highScore` is shown in place of the stored one.
   */
  describeStart?(options: Options): { note: string; highScore?: number } | undefined;
  /** A line that says how a finished run ended. */
  describeEnd?(state: State): string;
}
