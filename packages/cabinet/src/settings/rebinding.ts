import { actionOf } from '@lilypad-arcade/input';
import type { Table } from '../input/bindings.js';
import { formatList, msg, str } from '../localize.js';

/** Gives a notice in the language that is being rendered, so that it follows a change of language. */
export type Notice = () => string;

/** How controls and actions are spoken of, and which pairs cannot be. */
export interface Naming<Control> {
  control(control: Control): string;
  action(action: string): string;
  /** Why an action may not have a control, as a sentence, if it may not. */
  forbids(action: string, control: Control): Notice | undefined;
}

/**
 * Gives an action one control. An action that had it keeps its others or, left with none, gets the
 * old ones in exchange, so that nothing is bound twice and nothing goes unbound.
 */
export function rebind<Control>(
  table: Table<Control>,
  action: string,
  control: Control,
  naming: Naming<Control>,
): { table: Table<Control>; notice: Notice } {
  const refusal = naming.forbids(action, control);
  if (refusal) return { table, notice: () => `${refusal()} ${msg('Nothing was changed.')}` };

  const done = (): string =>
    msg(str`${naming.action(action)} is now ${naming.control(control)}.`, {
      desc: 'An action and its new key or button, as in "Up is now W."',
    });
  const rival = actionOf(table, control);
  if (!rival || rival === action) return { table: { ...table, [action]: [control] }, notice: done };

  const others = table[rival]?.filter((other) => other !== control) ?? [];
  const left =
    others.length > 0 ? others : (table[action] ?? []).filter((old) => !naming.forbids(rival, old));
  const taken = (): string => {
    const name = naming.control(control);
    const loser = naming.action(rival);
    if (left.length === 0)
      return msg(
        str`${name} was in use for ${loser}, which would have nothing left. Change that first.`,
      );
    const list = formatList(
      left.map((kept) => naming.control(kept)),
      { style: 'narrow' },
    );
    return others.length > 0
      ? msg(str`${name} was in use for ${loser}, which keeps ${list}.`, {
          desc: 'A key or button, an action, and its other keys or buttons',
        })
      : msg(str`${name} was in use for ${loser}, which gets ${list}.`, {
          desc: 'A key or button, an action, and its new keys or buttons',
        });
  };
  if (left.length === 0) return { table, notice: taken };
  return {
    table: { ...table, [action]: [control], [rival]: left },
    notice: () => `${done()} ${taken()}`,
  };
}
