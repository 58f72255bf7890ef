import { browserSettings, navigateByGamepad } from '@lilypad-arcade/cabinet/menus';
import { PAD, standardGamepads, watchGamepads } from '@lilypad-arcade/input';

/** Lets a gamepad work a page, and tells the styles which device was used last. */
export function listenToDevices(signal: AbortSignal): void {
  const use = (device: string): void => void (document.documentElement.dataset.device = device);
  const guess = (): void => {
    if (standardGamepads().length > 0) use('gamepad');
    else use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  };
  const navigate = (button: number): void => {
    use('gamepad');
    // A game inside the page, such as the editor's test, reads the pad itself.
    if (gameHasFocus()) return;
    if (!navigateByGamepad(document.body, button, 'main *') && button === PAD.b)
      location.hash = '#/';
  };

  guess();
  addEventListener('gamepadconnected', guess, { signal });
  addEventListener('keydown', () => use('keyboard'), { signal });
  addEventListener('touchstart', () => use('touch'), { signal });
  watchGamepads(
    {
      deadZone: () => browserSettings().values.deadZone / 100,
      pressed: navigate,
      repeated: navigate,
      unplugged: guess,
    },
    signal,
  );
}

function gameHasFocus(): boolean {
  let element = document.activeElement;
  while (element && !('phase' in element)) element = element.shadowRoot?.activeElement ?? null;
  return element !== null;
}
