import { navigateByGamepad } from '@lilypad-arcade/cabinet/menus';
import { PAD } from '@lilypad-arcade/input';

const DIRECTIONS: Readonly<Record<string, number>> = {
  ArrowUp: PAD.up,
  ArrowDown: PAD.down,
  ArrowLeft: PAD.left,
  ArrowRight: PAD.right,
};

/** Moves focus with the arrow keys just as a gamepad's directions do. */
export function moveByArrow(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (direction === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  const [target] = event.composedPath();
  const isSideways = direction === PAD.left || direction === PAD.right;
  if (isSideways && target instanceof HTMLInputElement && target.value !== '') return;
  event.preventDefault();
  navigateByGamepad(document.body, direction, '.primary');
}
