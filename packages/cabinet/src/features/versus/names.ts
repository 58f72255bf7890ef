import type { Seat } from '@lilypad-arcade/engine';
import type { Seating, Strength } from './seating.js';

export const STRENGTHS: Readonly<Record<Strength, string>> = {
  novice: 'Novice',
  regular: 'Regular',
  expert: 'Expert',
};

/** Whether a seat is the computer's, as it stands. With nobody seated, the first is a person's. */
export function isComputer(seating: Seating, seat: Seat): boolean {
  return !seating.holders[seat] && (seat === 1 || seating.hasJoined);
}

export const playerName = (seat: Seat): string => `Player ${seat + 1}`;

/** Who has won, as a heading. */
export function describeWinner(seating: Seating, winner: number | undefined): string {
  if (winner === undefined) return 'A draw';
  if (isComputer(seating, winner as Seat)) return 'The computer wins';
  return isComputer(seating, (1 - winner) as Seat) ? 'You win!' : `Player ${winner + 1} wins!`;
}
