export type { AdvanceOptions } from './advance.js';
export type { Goal, PlayOptions, RunMoment } from './bot-play.js';
export { Cabinet } from './cabinet.js';
export { ensureChromium, type ChromiumNeeds } from './chromium.js';
export { Finger } from './finger.js';
export { expect, test, type ArcadeFixtures, type ArcadeOptions } from './fixtures.js';
export { SimulatedGamepad, type GamepadButtonName } from './gamepad.js';
