import { actionOf } from '@lilypad-arcade/input';

type Table<Control> = Readonly<Record<string, readonly Control[]>>;

/** How controls and actions are spoken of, and which pairs cannot be. */
export interface Naming<Control> {
  control(control: Control): string;
  action(action: string): string;
  /** Why an action may not have a control, if it may not. */
  forbids(action: string, control: Control): string | undefined;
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
): { table: Table<Control>; message: string } {
  const name = naming.control(control);
  const refusal = naming.forbids(action, control);
  if (refusal) return { table, message: `${name} ${refusal}. Nothing was changed.` };

  const done = `${naming.action(action)} is now ${name}.`;
  const rival = actionOf(table, control);
  if (!rival || rival === action)
    return { table: { ...table, [action]: [control] }, message: done };

  const others = table[rival]?.filter((other) => other !== control) ?? [];
  const left =
    others.length > 0 ? others : (table[action] ?? []).filter((old) => !naming.forbids(rival, old));
  const taken = `${name} was in use for ${naming.action(rival)}, which`;
  if (left.length === 0)
    return { table, message: `${taken} would have nothing left. Change that first.` };
  return {
    table: { ...table, [action]: [control], [rival]: left },
    message: `${done} ${taken} ${others.length > 0 ? 'keeps' : 'gets'} ${left.map((kept) => naming.control(kept)).join(', ')}.`,
  };
}
