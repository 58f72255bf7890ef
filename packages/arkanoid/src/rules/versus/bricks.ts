import type { Seat } from '@lilypad-arcade/engine';
import { cellBox } from '../grid.js';
import { dropCapsule } from './capsules.js';
import type { MatchContext, MatchState } from './state.js';

/** Damages the brick in a cell for a player. A blazing blow breaks it, whatever strength it has left. */
export function strikeBrick(
  { grid, players }: MatchState,
  cell: number,
  { owner, blazing }: { owner: Seat; blazing: boolean },
  { emit, random }: MatchContext,
): void {
  const brick = grid.cells[cell];
  if (!brick) return;
  const box = cellBox(grid, cell);
  const broken = ++brick.damage >= brick.strength || blazing;
  emit({ type: broken ? 'smash' : 'dent', player: owner, kind: brick.kind, ...box });
  if (!broken) return;
  grid.cells[cell] = null;
  grid.remaining--;
  players[owner].bricks++;
  dropCapsule(players[owner], box, random);
}
