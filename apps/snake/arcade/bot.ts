import { IDLE, type Bot } from '@lilypad-arcade/engine';
import { SIDE, type Cell, type Direction, type State } from '../src/rules.js';

/** Makes a player that takes whichever free cell is nearest to the apple. */
export function createBot(): Bot<State, Direction> {
  return ({ head: { x, y }, body, heading, turns, apple }) => {
    if (!apple || turns.length > 0) return IDLE;
    const moves: (Cell & { direction: Direction })[] = [
      { direction: 'up', x, y: y - 1 },
      { direction: 'down', x, y: y + 1 },
      { direction: 'left', x: x - 1, y },
      { direction: 'right', x: x + 1, y },
    ];
    const steps = (from: Cell): number => Math.abs(apple.x - from.x) + Math.abs(apple.y - from.y);
    const [best] = moves
      .filter((move) => Math.min(move.x, move.y) >= 0 && Math.max(move.x, move.y) < SIDE)
      .filter((move) => !body.some((part) => part.x === move.x && part.y === move.y))
      .sort((first, second) => steps(first) - steps(second));
    return best && best.direction !== heading ? { held: [], pressed: [best.direction] } : IDLE;
  };
}
