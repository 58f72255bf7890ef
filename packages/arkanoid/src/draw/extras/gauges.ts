import { fillBox, textSprite, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { BONUSES } from '../../rules/content/bonuses.js';
import { WORLD, type ActiveBonus, type BonusKind } from '../../rules/state.js';
import { memoize } from '../memoize.js';
import { BAD_COLOUR, bonusSprite } from '../content/bonus-sprite.js';
import { GREEN } from '../tones.js';

/** Four rows fit between the paddle and the lowest place of a brick. Any more start a new column. */
const LOWEST_Y = 552;
const ROWS = 4;
const PITCH = { x: 58, y: 27 };
const BAR_LENGTH = 50;
const ICON_SCALE = 0.68;
const MAX_SECONDS = 99;

/** The plate tells a gauge from a bonus that is falling. */
const plateSprite = memoize((kind: BonusKind): Sprite => ({
  width: PITCH.x - 2,
  height: PITCH.y - 2,
  paint(context) {
    fillBox(context, '#ffffff2a', 0, 0, PITCH.x - 2, PITCH.y - 2, 4);
    fillBox(context, '#070a1ad8', 0, 0, PITCH.x - 4, PITCH.y - 4, 3);
    fillBox(context, '#ffffff30', 0, 9.5, BAR_LENGTH, 2.5);
    context.transform(ICON_SCALE, 0, 0, ICON_SCALE, -12, -2);
    bonusSprite(kind).paint(context);
  },
}));

const secondsSprite = memoize((seconds: number) =>
  textSprite(`${seconds}`, { size: 10, colour: '#fff' }),
);

/**
 * Draws each bonus that is in force, with its seconds left and a bar that runs down: good ones at
 * the left wall, and bad ones at the right.
 */
export function drawGauges(active: readonly ActiveBonus[], { context, stamp }: Frame): void {
  for (const good of [true, false]) {
    const side = active.filter(({ kind }) => BONUSES[kind].good === good);
    side.forEach(({ kind, ticksLeft, fullTicks }, place) => {
      const inset = 2 + (Math.floor(place / ROWS) + 0.5) * PITCH.x;
      const x = good ? inset : WORLD.width - inset;
      const y = LOWEST_Y - (place % ROWS) * PITCH.y;
      const filled = BAR_LENGTH * Math.min(1, ticksLeft / fullTicks);
      const seconds = Math.min(Math.ceil(ticksLeft / TICKS_PER_SECOND), MAX_SECONDS);
      stamp(plateSprite(kind), x, y);
      fillBox(
        context,
        good ? GREEN[1] : BAD_COLOUR,
        x + (filled - BAR_LENGTH) / 2,
        y + 9.5,
        filled,
        2.5,
      );
      stamp(secondsSprite(seconds), x + 14, y - 2);
    });
  }
}
