import type { Bindings } from './bindings.js';
import type { CommandBuffer } from './command-buffer.js';
import type { Steering } from './steering.js';

/** What each kind of device reads and writes. */
export interface DeviceLink<Action extends string> {
  readonly buffer: CommandBuffer<Action>;
  /** The input that it feeds. */
  readonly input: {
    readonly enabled: boolean;
    readonly bindings: Bindings<Action>;
    press(control: string, action: Action): void;
  };
  readonly accepts: (event: KeyboardEvent | PointerEvent) => boolean;
  readonly steering: Steering;
  /** Removes the device's listeners. */
  readonly signal: AbortSignal;
}

/** The action that a key or button is bound to. */
export function actionOf<Action extends string, Control>(
  table: Readonly<Partial<Record<Action, readonly Control[]>>>,
  control: Control,
): Action | undefined {
  return (Object.keys(table) as Action[]).find((action) => table[action]?.includes(control));
}

/** Whether an event began at or inside an element that matches, looking through shadow roots. */
export function comesFrom(event: Event, selector: string): boolean {
  const path = event.composedPath();
  return path
    .slice(
      0,
      path.findIndex((node) => node === event.currentTarget),
    )
    .some((node) => (node as Partial<Element>).matches?.(selector));
}

/** Elements that keep every key to themselves. */
export const FIELDS = 'input:not([type=radio]), textarea, select, dialog, [contenteditable]';
/** Elements that take a click, Space or Enter. */
export const BUTTONS = 'button, a[href], summary';
