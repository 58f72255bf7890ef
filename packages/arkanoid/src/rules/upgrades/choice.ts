import type { Command } from '@lilypad-arcade/engine';
import { circleOverlapsBox, clamp, type Box } from '@lilypad-arcade/geometry';
import { WORLD, type Action } from '../state.js';
import type { UpgradeId } from './ids.js';
import type { Choice, UpgradeContext } from './state.js';

/** How many cards a choice has. They share the world's width evenly. */
export const CARDS = 3;
/** Where they lie. A click or a tap anywhere else takes none. */
export const CARDS_BOX: Box = { x: WORLD.width / 2, y: 320, width: WORLD.width, height: 400 };
/** Fire must be left alone for this long before it takes a card, so that busy hands take none. */
export const CALM_TICKS = 36;
/** How long a card that has been taken stays in view. */
export const TAKEN_TICKS = 40;

/** Whoever still taps a card after this long has seen it, and is not just playing on. */
const SEEN_TICKS = 120;
/** A stick must tilt this far to move the cursor, and come back to half of it before it moves it again. */
const FLICK_TILT = 50;
const STEPS: Record<Action, number> = { left: -1, right: 1, fire: 0 };

/** A choice that has just been laid out. */
export function createChoice(offers: UpgradeId[]): Choice {
  return { offers, cursor: 1, tilt: 0, aim: null, ticks: 0, calmTicks: 0, takenTicks: null };
}

/** The middle of a card, across the world. */
export function cardX(card: number): number {
  return ((card + 0.5) * WORLD.width) / CARDS;
}

/** Whether fire would now take a card. */
export function isArmed({ calmTicks, takenTicks }: Choice): boolean {
  return calmTicks >= CALM_TICKS && takenTicks === null;
}

/** Moves the cursor by pointer, stick and keys, and returns the upgrade that fire takes, if any. */
export function choose(
  choice: Choice,
  { held, pressed, pointer, stick }: Command<Action>,
  { emit }: UpgradeContext,
): UpgradeId | undefined {
  const before = choice.cursor;
  const moveTo = (card: number): number => (choice.cursor = clamp(card, 0, CARDS - 1));
  if (pointer) moveTo(Math.floor((pointer.x * CARDS) / WORLD.width));

  const lean = stick?.x ?? 0;
  const needed = Math.sign(lean) === choice.tilt ? FLICK_TILT / 2 : FLICK_TILT;
  const tilt = Math.abs(lean) < needed ? 0 : Math.sign(lean);
  if (tilt !== choice.tilt) moveTo(choice.cursor + tilt);
  choice.tilt = tilt;

  // A click or a tap tells its place as it lands, and a key's press tells none.
  const firing = held.includes('fire') || pressed.includes('fire');
  if (!firing) choice.aim = null;
  else if (pointer)
    choice.aim = circleOverlapsBox({ ...pointer, radius: 1 }, CARDS_BOX) ? 'cards' : 'away';

  for (const action of pressed) {
    if (action === 'fire' && isArmed(choice) && choice.aim !== 'away')
      return choice.offers[choice.cursor];
    moveTo(choice.cursor + STEPS[action]);
  }
  if (choice.cursor !== before) emit({ type: 'cursor', card: choice.cursor });
  if (!isArmed(choice)) {
    const isMeant = choice.aim === 'cards' && choice.ticks >= SEEN_TICKS;
    choice.calmTicks = firing && !isMeant ? 0 : choice.calmTicks + 1;
  }
  return undefined;
}
