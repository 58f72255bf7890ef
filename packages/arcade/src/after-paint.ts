/** Calls back once the next frame has been painted: a task queued in a frame runs after it. */
export function afterPaint(callback: () => void): void {
  requestAnimationFrame(() => setTimeout(callback));
}
