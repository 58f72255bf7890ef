import { drawText, fillBox, verticalGradient, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg, translate } from '@lilypad-arcade/cabinet/localize';
import type { Size } from '@lilypad-arcade/geometry';
import { memoize } from '../../draw/memoize.js';
import { paintGlow } from '../../draw/glow.js';
import { CARDS_BOX } from '../../rules/upgrades/choice.js';
import { FAMILY_OF, type UpgradeId } from '../../rules/upgrades/ids.js';
import { WORDS } from '../card-words.js';
import { FAMILY_NAMES, heldWords } from '../words.js';
import { FAMILY_COLOURS, INK, paintIcon } from './icons.js';
import { paintParagraph } from './paragraph.js';

/** The size of a card. */
export const CARD: Size = { width: 164, height: CARDS_BOX.height };

const TOP = -CARD.height / 2;
const CORNER = 14;
/** On a screen 320 pixels wide, this comes to 13 pixels. */
const TEXT = { size: 21, width: CARD.width - 14, weight: 500 };
const LINE = { size: 12, maxWidth: TEXT.width - 10 };
const PRICE_TOP = 70;
const PRICE_HEIGHT = 96;

/** The card of an upgrade, for a player who already has `held` of it. */
export const cardSprite: (id: UpgradeId, held: number) => Sprite = memoize(
  (id: UpgradeId, held: number) => ({ ...CARD, paint: (context) => paintCard(context, id, held) }),
);

/** The bright edge behind the card that fire would take. */
export const CURSOR: Sprite = {
  width: CARD.width + 10,
  height: CARD.height + 10,
  paint: (context) => fillBox(context, '#fff', 0, 0, CARD.width + 8, CARD.height + 8, CORNER + 4),
};

function paintCard(context: CanvasRenderingContext2D, id: UpgradeId, held: number): void {
  const { name, does, price } = WORDS[id];
  const family = FAMILY_OF[id];
  const colour = FAMILY_COLOURS[family];
  const face = verticalGradient(context, TOP, -TOP, ['#1d2152', INK, INK]);
  fillBox(context, colour, 0, 0, CARD.width, CARD.height, CORNER);
  fillBox(context, face, 0, 13, CARD.width - 4, CARD.height - 30, CORNER - 2);
  drawText(context, translate(FAMILY_NAMES[family]), 0, TOP + 15, { ...LINE, colour: INK });

  paintGlow(context, colour, 0.5, 0, TOP + 72, 70, 44);
  paintIcon(context, id, 0, TOP + 72, 33);
  drawText(context, translate(name), 0, TOP + 126, { ...LINE, size: 15, colour });

  // With no price there is room for more lines, and so for margins.
  const top = TOP + (price ? 145 : 160);
  const width = price ? TEXT.width : TEXT.width - 14;
  const height = PRICE_TOP + (price ? 0 : PRICE_HEIGHT) - top;
  paintParagraph(context, translate(does), {
    ...TEXT,
    top,
    width,
    height: height + 2,
    colour: '#f2f5ff',
  });
  if (price) paintPrice(context, translate(price));
  const foot = { ...LINE, colour: held > 0 ? colour : '#aab2dd' };
  drawText(context, heldWords(held), 0, -TOP - 18, foot);
}

function paintPrice(context: CanvasRenderingContext2D, price: string): void {
  fillBox(context, '#5a1020', 0, PRICE_TOP + PRICE_HEIGHT / 2 + 2, CARD.width - 4, PRICE_HEIGHT);
  const heading = msg('Price', { desc: 'The drawback of an upgrade.' });
  drawText(context, heading, 0, PRICE_TOP + 14, { ...LINE, size: 10, colour: '#ffb0a8' });
  const place = { top: PRICE_TOP + 23, height: PRICE_HEIGHT - 22 };
  paintParagraph(context, price, { ...TEXT, ...place, size: 20, colour: '#fff0ee' });
}
