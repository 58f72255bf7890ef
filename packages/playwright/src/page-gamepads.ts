/** A gamepad, as it is sent to a page. */
export interface PadState {
  index: number;
  connected: boolean;
  axes: number[];
  pressed: boolean[];
}

/** What a page keeps of its simulated gamepads. */
export interface PadWindow {
  simulatedGamepads?: { slots: (object | null)[]; rumbles: number[] };
}

/** Runs in a page, so it uses nothing from outside itself. Puts a gamepad in its slot, or takes it out. */
export function showGamepad({ index, connected, axes, pressed }: PadState): void {
  const { slots, rumbles } = ((window as PadWindow).simulatedGamepads ??= {
    slots: [null, null, null, null],
    rumbles: [],
  });
  navigator.getGamepads = () => [...slots] as (Gamepad | null)[];
  const gamepad = {
    id: 'Simulated gamepad',
    index,
    connected,
    mapping: 'standard',
    timestamp: performance.now(),
    axes,
    buttons: pressed.map((down) => ({ pressed: down, touched: down, value: Number(down) })),
    vibrationActuator: {
      playEffect() {
        rumbles[index] = (rumbles[index] ?? 0) + 1;
        return Promise.resolve('complete');
      },
    },
  };
  const wasConnected = Boolean(slots[index]);
  slots[index] = connected ? gamepad : null;
  if (connected === wasConnected) return;
  // A GamepadEvent takes only a real gamepad.
  const event = new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected');
  dispatchEvent(Object.assign(event, { gamepad }));
}
