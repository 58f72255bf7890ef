/** For the `mousedown` of a button that is used in play, so that keys stay with the game. */
export function refuseFocus(event: Event): void {
  event.preventDefault();
}
