import { defineMessage, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { BONUS_NAMES, BRICK_NAMES } from '../draw/content/names.js';
import { GAP } from '../levels/layout.js';
import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { BONUSES, isBonusKind } from '../rules/content/bonuses.js';

/** One of a level's two grids. */
export type Layer = 'layout' | 'bonuses';

/** What can be painted: a brick or a bonus by its symbol, or a gap, which erases one. */
export interface Brush {
  layer: Layer;
  symbol: string;
}

/** A page of the palette. */
export interface Tray {
  name: Message;
  layer: Layer;
  /** In the order in which they are shown, with the eraser last. */
  symbols: readonly string[];
}

function brickTray(): Tray {
  const bricks = Object.keys(ALL_BRICKS).filter(isBrickKind);
  // An object lists its digits first, so this puts plain bricks first and walls last.
  const rank = (symbol: (typeof bricks)[number]): number => {
    const brick = ALL_BRICKS[symbol];
    if (!brick.breakable) return 2;
    return brick.drops ? 0 : 1;
  };
  bricks.sort((first, second) => rank(first) - rank(second));
  return { name: defineMessage('Bricks'), layer: 'layout', symbols: [...bricks, GAP] };
}

/** A bonus that may be either is in both trays. */
function bonusTray(name: Message, good: boolean): Tray {
  const bonuses = Object.keys(BONUSES)
    .filter(isBonusKind)
    .filter((symbol) => BONUSES[symbol].good === good || BONUSES[symbol].gamble);
  return { name, layer: 'bonuses', symbols: [...bonuses, GAP] };
}

/** The pages of the palette. */
export const TRAYS: readonly [Tray, ...Tray[]] = [
  brickTray(),
  bonusTray(
    defineMessage('Good bonuses', { desc: 'A tab, best in words of up to 11 characters' }),
    true,
  ),
  bonusTray(
    defineMessage('Bad bonuses', { desc: 'A tab, best in words of up to 11 characters' }),
    false,
  ),
];

/** What players call a brick or a bonus, in the language being rendered. A gap, or a symbol that is unknown, has no name. */
export function nameOf({ layer, symbol }: Brush): string | undefined {
  if (layer === 'layout') return isBrickKind(symbol) ? translate(BRICK_NAMES[symbol]) : undefined;
  return isBonusKind(symbol) ? translate(BONUS_NAMES[symbol]) : undefined;
}

/** Whether anything can break the brick with this symbol, and so make a bonus fall from it. */
export function holdsBonus(symbol: string): boolean {
  const kind = symbol.toUpperCase();
  return isBrickKind(kind) && (ALL_BRICKS[kind].breakable || ALL_BRICKS[kind].melts === true);
}
