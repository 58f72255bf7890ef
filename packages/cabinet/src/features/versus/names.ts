import type { Seat } from '@lilypad-arcade/engine';
import { defineMessage, msg, str, type Message } from '../../localize.js';
import type { Seating, Strength } from './seating.js';

export const STRENGTHS: Readonly<Record<Strength, Message>> = {
  novice: defineMessage('Novice', { desc: 'How well the computer plays. At most 10 characters' }),
  regular: defineMessage('Regular', { desc: 'How well the computer plays. At most 10 characters' }),
  expert: defineMessage('Expert', { desc: 'How well the computer plays. At most 10 characters' }),
};

/** Whether a seat is the computer's, as it stands. With nobody seated, the first is a person's. */
export function isComputer(seating: Seating, seat: Seat): boolean {
  return !seating.holders[seat] && (seat === 1 || seating.hasJoined);
}

/** Who has won, as a heading. */
export function describeWinner(seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return msg('A draw');
  if (isComputer(seating, winner as Seat)) return msg('The computer wins');
  return isComputer(seating, (1 - winner) as Seat)
    ? msg('You win!')
    : msg(str`Player ${winner + 1} wins!`);
}
