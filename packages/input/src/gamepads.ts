/** The buttons of a gamepad with the standard mapping, by their numbers. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** Told what the gamepads do, all of them as one. The left stick also presses the D-pad. */
export interface GamepadListener {
  /** The share of the stick's travel, from 0 to 1, that counts as rest. The default is 0.2. */
  deadZone?(): number;
  /** Whether to hear a pad, such as only one player's. The default is to hear them all. */
  accepts?(pad: Gamepad): boolean;
  /** Called when a button goes down, with its number as in `PAD` and a pad on which it is down. */
  pressed(button: number, pad: Gamepad): void;
  /** Also called when a pad is unplugged with the button down. */
  released?(button: number): void;
  /** Called again and again while a direction is held, as a key repeats. */
  repeated?(button: number): void;
  /** Called every frame with the stick's tilt, from -100 to 100 each way, if it has any. */
  tilted?(stick: { x: number; y: number } | undefined): void;
  /** Called when any pad is disconnected. */
  unplugged?(): void;
}

type Tilt = { x: number; y: number };

const DEFAULT_DEAD_ZONE = 0.2;
/** A direction is pressed at one tilt and released at a smaller, so a trembling thumb presses once. */
const PRESS_TILT = 45;
const RELEASE_TILT = 25;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** The connected pads whose layout is known. On any other, an axis at rest can look like a press. */
export function standardGamepads(): Gamepad[] {
  try {
    return navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.connected === true && pad.mapping === 'standard');
  } catch {
    // The method is missing on plain-http origins, and throws where a policy forbids it.
    return [];
  }
}

/** Polls gamepads once a frame, while there are any, until `signal` aborts. */
export function watchGamepads(listener: GamepadListener, signal: AbortSignal): void {
  /** When each button that is down next repeats. */
  const down = new Map<number, number>();
  let frame: number | undefined;

  function read(all: Gamepad[]): { buttons: Map<number, Gamepad>; stick: Tilt | undefined } {
    const deadZone = listener.deadZone?.() ?? DEFAULT_DEAD_ZONE;
    const buttons = new Map<number, Gamepad>();
    let stick: Tilt | undefined;
    for (const pad of all.filter((each) => listener.accepts?.(each) ?? true)) {
      pad.buttons.forEach(({ pressed }, index) => pressed && buttons.set(index, pad));
      if (stick) continue;
      stick = tiltOf(pad, deadZone);
      const direction = stick && directionOf(stick, down);
      if (direction) buttons.set(direction, pad);
    }
    return { buttons, stick };
  }

  function poll(nowMs: number): void {
    const pads = standardGamepads();
    frame = pads.length > 0 ? requestAnimationFrame(poll) : undefined;
    const { buttons, stick } = read(pads);
    for (const button of down.keys()) {
      if (buttons.has(button)) continue;
      down.delete(button);
      listener.released?.(button);
    }
    listener.tilted?.(stick);
    for (const [button, pad] of buttons) {
      const repeatMs = down.get(button);
      if (repeatMs === undefined) {
        down.set(button, nowMs + FIRST_REPEAT_MS);
        listener.pressed(button, pad);
      } else if (nowMs >= repeatMs && button >= PAD.up && button <= PAD.right) {
        down.set(button, nowMs + REPEAT_MS);
        listener.repeated?.(button);
      }
    }
  }

  function start(): void {
    const pads = standardGamepads();
    if (frame !== undefined || pads.length === 0) return;
    // What is down already was meant for something else, such as the press that opened this page.
    for (const button of read(pads).buttons.keys()) down.set(button, Infinity);
    frame = requestAnimationFrame(poll);
  }

  addEventListener('gamepadconnected', start, { signal });
  addEventListener('gamepaddisconnected', () => listener.unplugged?.(), { signal });
  signal.addEventListener('abort', () => frame !== undefined && cancelAnimationFrame(frame));
  start();
}

/** The tilt beyond the dead zone, stretched so that it still begins at 0 and ends at 100. */
function tiltOf({ axes: [x = 0, y = 0] }: Gamepad, deadZone: number): Tilt | undefined {
  const length = Math.hypot(x, y);
  if (!(length > deadZone)) return undefined;
  const scale = (100 * (Math.min(length, 1) - deadZone)) / (1 - deadZone) / length;
  return { x: Math.round(x * scale), y: Math.round(y * scale) };
}

/** One direction at a time: the one that is held stays until the stick has clearly left it. */
function directionOf({ x, y }: Tilt, down: ReadonlyMap<number, unknown>): number | undefined {
  const tilts = [
    [PAD.up, -y],
    [PAD.down, y],
    [PAD.left, -x],
    [PAD.right, x],
  ] as const;
  const kept = tilts.find(([button, tilt]) => down.has(button) && tilt > RELEASE_TILT);
  const strongest = Math.max(Math.abs(x), Math.abs(y), PRESS_TILT);
  return (kept ?? tilts.find(([, tilt]) => tilt >= strongest))?.[0];
}
