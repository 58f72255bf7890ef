import type { BaseCue, Bot, ModeRules } from '@lilypad-arcade/engine';
import type { CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import type { Bindings } from '@lilypad-arcade/input';
import type { View } from './drawing/index.js';

/** What a mode may have in place of its game's, and what `versus` may add. */
export interface ModeParts<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
> {
  readonly goal?: string;
  readonly controls?: Readonly<Record<string, readonly Action[]>>;
  createView?(): View<State, Cue>;
  describeEnd?(state: State): string;
  /** Words that the view draws at this moment, if any. A screen reader is told whenever they change. */
  narrate?(state: State): string | undefined;
  /** In a match: makes the computer for an empty seat. Without it, both seats are people's. */
  createComputer?(setup: Parameters<CreateModelPlayer>[0]): Bot<never>;
  /** In a match: the half of a touch screen of the first and the second player. The default is `left-right`. */
  readonly sides?: 'left-right' | 'bottom-top';
  /** In a match: what the display shows of each player, and under which label. The default is both. */
  readonly readings?: { readonly score?: string; readonly lives?: string };
}

/** A value of a game's `mode` option, as the start screen offers it. Each but `versus` has its own scores. */
export interface Mode<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
> extends ModeParts<State, Action, Cue> {
  id: string;
  label: string;
  /** A few words under the label. */
  description: string;
  /** In place of the game's. The player rebinds them apart from those. */
  readonly bindings?: Bindings<Action>;
  /** Fetches what only this mode needs, once it is chosen. The game must be given to `withLazyModes`. */
  readonly load?: () => Promise<{ rules: ModeRules; parts: ModeParts<never, Action, never> }>;
}
