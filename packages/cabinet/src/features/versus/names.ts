import type { Seat } from '@lilypad-arcade/engine';
import { defineMessage, msg, str, type Message } from '../../localize.js';
import type { Seating, Strength } from './seating.js';

export const STRENGTHS: Readonly<Record<Strength, Message>> = {
  novice: defineMessage('Novice', { desc: 'How well the computer plays. At most 10 characters' }),
  regular: defineMessage('Regular', { desc: 'How well the computer plays. At most 10 characters' }),
  expert: defineMessage('Expert', { desc: 'How well the computer plays. At most 10 characters' }),
};

/** Who has won, as a heading. */
export function describeWinner(seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return msg('A draw');
  if (seating.isComputer(winner as Seat)) return msg('The computer wins');
  return seating.isComputer((1 - winner) as Seat)
    ? msg('You win!')
    : msg(str`Player ${winner + 1} wins!`);
}
