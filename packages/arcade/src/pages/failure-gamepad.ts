import { PAD, watchGamepads } from '@lilypad-arcade/input';

/** Apart from the other pages' gamepad code, which may be just what did not load. */
export function retryByGamepad(retry: () => void, signal: AbortSignal): void {
  const pressed = (button: number): void => {
    if (button === PAD.a) retry();
    else if (button === PAD.b) location.hash = '#/';
  };
  watchGamepads({ pressed }, signal);
}
