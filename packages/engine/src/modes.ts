import type { StandardOptions } from './options.js';
import type { BaseCue, Rules } from './rules.js';

/** The rules of a mode that has a state of its own. That state names it, as `mode`. */
export type ModeRules<
  State = unknown,
  Action extends string = string,
  Cue extends BaseCue = BaseCue,
  Options extends StandardOptions = StandardOptions,
> = Pick<Rules<State, Action, Cue, Options>, 'create' | 'step' | 'resize' | 'status'>;

/** Hands the runs of some modes to rules of their own. The types stay those of the first rules. */
export function withModes<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  modes: Readonly<Record<string, ModeRules | undefined>>,
): Rules<State, Action, Cue, Options> {
  function rulesOf(subject: State | Options): ModeRules<State, Action, Cue, Options> {
    return (modes[(subject as { mode: string }).mode] as typeof rules | undefined) ?? rules;
  }
  return {
    ...rules,
    // A spread leaves out the methods of a class.
    migrate: rules.migrate?.bind(rules),
    load: rules.load?.bind(rules),
    create: (options, random) => rulesOf(options).create(options, random),
    step: (state, command, context) => rulesOf(state).step(state, command, context),
    resize: (state, size) => rulesOf(state).resize?.(state, size),
    status: (state) => rulesOf(state).status(state),
  };
}
