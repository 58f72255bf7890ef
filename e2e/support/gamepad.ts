import type { Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';

const BUTTONS = { A: 0, B: 1, X: 2, LB: 4, Start: 9, up: 12, down: 13, left: 14, right: 15 };
type Button = keyof typeof BUTTONS;

/** Gives the page a standard gamepad in its second slot. The page's clock must be stopped. */
export async function simulateGamepad(page: Page) {
  await page.addInitScript(`
    window.pad = { mapping: 'standard', connected: false, axes: [0, 0, 0, 0], rumbles: 0,
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async () => pad.rumbles++ } };
    navigator.getGamepads = () => [null, pad.connected ? pad : null];
  `);
  const change = async (script: string) => {
    await page.evaluate(script);
    await page.clock.runFor(34);
  };
  const hold = (button: Button, pressed = true) =>
    change(`pad.buttons[${BUTTONS[button]}].pressed = ${pressed}`);
  const press = async (...buttons: Button[]) => {
    for (const button of buttons) {
      await hold(button);
      await hold(button, false);
    }
  };
  return {
    hold,
    press,
    tilt: (x: number, y: number) => change(`pad.axes = [${x}, ${y}, 0, 0]`),
    plugIn: () => change("pad.connected = true; dispatchEvent(new Event('gamepadconnected'))"),
    unplug: () => change("pad.connected = false; dispatchEvent(new Event('gamepaddisconnected'))"),
    /** Steers towards a control as a player would, until it has focus. */
    async goTo(control: Locator) {
      for (let step = 0; step < 25; step++) {
        const direction = await control.evaluate((target): Button | undefined => {
          let active = document.activeElement!;
          while (active.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
          if (active === target) return undefined;
          const from = (
            active.shadowRoot?.querySelector('.primary') ?? active
          ).getBoundingClientRect();
          const to = target.getBoundingClientRect();
          if (to.top >= from.bottom) return 'down';
          if (to.bottom <= from.top) return 'up';
          return to.left < from.left ? 'left' : 'right';
        });
        if (!direction) break;
        await press(direction);
      }
      await expect(control).toBeFocused();
    },
  };
}
