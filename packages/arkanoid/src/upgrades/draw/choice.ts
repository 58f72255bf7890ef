import { fillBox, textSprite, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { memoize } from '../../draw/memoize.js';
import { ease } from '../../draw/motion.js';
import { wordsSprite } from '../../draw/words-sprite.js';
import { WORLD } from '../../rules/state.js';
import { CARDS_BOX, cardX, isArmed, TAKEN_TICKS } from '../../rules/upgrades/choice.js';
import type { Choice, UpgradeState } from '../../rules/upgrades/state.js';
import { choiceHint, nextRoundWords } from '../words.js';
import { cardSprite, CURSOR } from './card.js';

const DEAL_TICKS = 16;
/** Each card is dealt this long after the one on its left. */
const DEAL_GAP_TICKS = 5;
const LIFT = 10;
const CENTRE = WORLD.width / 2;

const caption = memoize((text: string, colour: string) =>
  textSprite(text, { size: 13, colour, maxWidth: WORLD.width - 30 }),
);

/** Draws the cards of a choice over the field. */
export function drawChoice({ held, level }: UpgradeState, choice: Choice, frame: Frame): void {
  const { context, stamp, reducedMotion, alpha } = frame;
  const { offers, cursor, takenTicks } = choice;
  const ticks = choice.ticks + alpha;
  const leaving = takenTicks === null ? 0 : ease(takenTicks + alpha, 0, TAKEN_TICKS / 2);
  const opacity = ease(ticks, 0, DEAL_TICKS);

  context.globalAlpha = opacity * (frame.highContrast ? 1 : 0.72);
  fillBox(context, '#05061a', CENTRE, WORLD.height / 2, WORLD.width, WORLD.height);
  context.globalAlpha = 1;
  stamp(caption(nextRoundWords(level), '#ff8fc8'), CENTRE, 26, { opacity });
  const title = msg('Take one', { desc: 'One of three upgrade cards.' });
  stamp(wordsSprite(title, 28, '#f2f5ff', '#b02879'), CENTRE, 68, { opacity });
  if (takenTicks === null) stamp(caption(choiceHint(choice), '#f2f5ff'), CENTRE, 552, { opacity });

  for (const [card, id] of offers.entries()) {
    const dealt = ease(ticks - card * DEAL_GAP_TICKS, 0, DEAL_TICKS);
    const isChosen = card === cursor && (isArmed(choice) || takenTicks !== null);
    const drop = isChosen ? -LIFT * (1 + leaving) : 60 * (1 - dealt + leaving);
    const y = CARDS_BOX.y + (reducedMotion ? 0 : drop);
    if (isChosen) stamp(CURSOR, cardX(card), y);
    const pose = { opacity: isChosen ? 1 : dealt * (1 - leaving) };
    stamp(cardSprite(id, held[id] ?? 0), cardX(card), y, pose);
  }
}
