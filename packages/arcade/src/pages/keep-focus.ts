/** Renders anew. A control whose row moves keeps the focus, and one that goes leaves it to its section. */
export function keepingFocus(render: () => void): void {
  const focused = document.activeElement;
  const section = focused?.closest<HTMLElement>('section[tabindex]');
  render();
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  (focused.isConnected ? focused : section)?.focus({ preventScroll: true });
}
