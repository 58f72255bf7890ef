const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 33;

/** The buttons whose latest press has repeated. */
const repeated = new WeakSet<EventTarget>();

/** For a button's `pointerdown`: repeats an action, as a key does, until the pointer lifts or leaves. */
export function repeatWhileDown({ currentTarget }: PointerEvent, action: () => void): void {
  const button = currentTarget as HTMLButtonElement;
  const pressed = new AbortController();
  function repeat(): void {
    if (pressed.signal.aborted || !button.isConnected || button.disabled) return;
    repeated.add(button);
    action();
    setTimeout(repeat, REPEAT_MS);
  }
  repeated.delete(button);
  setTimeout(repeat, FIRST_REPEAT_MS);
  for (const type of ['pointerup', 'pointerleave']) {
    button.addEventListener(type, () => pressed.abort(), { signal: pressed.signal });
  }
}

/** Whether a click only ends a press that has repeated. One made by a key has no `detail`. */
export function hasRepeated({ currentTarget, detail }: MouseEvent): boolean {
  return detail > 0 && repeated.has(currentTarget as EventTarget);
}
