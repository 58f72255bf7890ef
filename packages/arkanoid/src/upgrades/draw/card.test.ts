import { translate } from '@lilypad-arcade/cabinet/localize';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { speak } from '../../language.fixture.js';
import type { UpgradeId } from '../../rules/upgrades/ids.js';
import { WORDS } from '../card-words.js';
import { CARD, cardSprite } from './card.js';

/** The width of a letter, as a share of the font's size. Real fonts are narrower on the whole. */
const LETTER_WIDTH = 0.6;
/** Where a card's name ends, and its foot begins. */
const [BELOW_NAME, ABOVE_FOOT] = [136 - CARD.height / 2, CARD.height / 2 - 24];

beforeAll(() => void vi.stubGlobal('Path2D', String));
afterAll(() => void vi.unstubAllGlobals());

/** The lines that a card sets in the system's font, from the top. */
function linesOf(id: UpgradeId) {
  const lines: { text: string; width: number; top: number; bottom: number }[] = [];
  const size = () => Number(/([\d.]+)px/.exec(context.font)![1]);
  const measureText = (text: string) => ({ width: text.length * size() * LETTER_WIDTH });
  const fillText = (text: string, _x: number, y: number) =>
    lines.push({ text, ...measureText(text), top: y - size() / 2, bottom: y + size() / 2 });
  const known: Record<string | symbol, unknown> = { measureText, fillText };
  const context = new Proxy(known, {
    get: (_, name) => known[name] ?? (() => ({ addColorStop() {} })),
  }) as unknown as CanvasRenderingContext2D;
  cardSprite(id, 0).paint(context);
  return lines;
}

test.each([
  ['English', (text: string) => text],
  ['a longer language', (text: string) => text.replace(/[aeiouy]/gi, '$&$&')],
  ['a language of long words', (text: string) => text.replace(/(\w+) (\w+) /g, '$1$2 ')],
])('in %s, all the text of every card is set, and fits its room', (_, change) => {
  speak(change);
  for (const [id, { does, price = '' }] of Object.entries(WORDS)) {
    const lines = linesOf(id as UpgradeId);
    expect(lines.map(({ text }) => text).join(' ')).toBe(
      `${translate(does)} ${translate(price)}`.trim(),
    );
    for (const [index, { text, width, top, bottom }] of lines.entries()) {
      expect(width, text).toBeLessThanOrEqual(CARD.width - 14);
      expect(top, text).toBeGreaterThanOrEqual(lines[index - 1]?.bottom ?? BELOW_NAME);
      expect(bottom, text).toBeLessThanOrEqual(ABOVE_FOOT);
    }
  }
});
