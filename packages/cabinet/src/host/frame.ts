/** Whether this page is inside another, which may have taken permissions from it. */
export function isFramed(): boolean {
  return window.top !== window;
}
