import type { Round, State } from '@lilypad-arcade/arkanoid/rules';
import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import type { Cabinet } from './cabinet.js';
import { expect } from './test.js';

const gridOf = (symbolAt: (column: number, row: number) => string) =>
  Array.from({ length: 18 }, (_, row) =>
    Array.from({ length: 14 }, (_, column) => symbolAt(column, row)).join(''),
  ).join('\n');

/** A full wall of bombs and the brightest bricks, which one hit sets off. One in six drops a bonus. */
export const CHAIN_REACTION: Round = {
  name: 'Chain reaction',
  author: 'Lilypad Arcade',
  layout: gridOf((column, row) => ((column + row) % 2 ? '*' : 'WYC'[row % 3])),
  bonuses: gridOf((column, row) => ((column + row) % 6 ? '.' : 'B0X2WR'[column % 6])),
};

/** Gives a cabinet some rounds to play, and waits until its start screen has them. */
export async function setRounds(game: Cabinet, rounds: Round[]) {
  await game.element.evaluate((element: ArcadeCabinet, rounds) => {
    element.options = { rounds };
  }, rounds);
  // There is no run while the rules that they need are loading.
  const nameOf = ({ run }: ArcadeCabinet) => (run?.state as State | undefined)?.grid.name;
  await expect.poll(() => game.element.evaluate(nameOf)).toBe(rounds[0].name);
}

/**
 * Starts the busiest scene, and keeps it up for longer than play could: the greatest number of
 * explosive balls bounce on a floor, and the wall is rebuilt every three seconds.
 */
export async function startChainReaction(game: Cabinet) {
  await setRounds(game, [CHAIN_REACTION]);
  await game.element.evaluate((element: ArcadeCabinet) => {
    element.start();
    const run = element.run!;
    const state = run.state as Required<State>;
    const wall = structuredClone(state.grid.cells);
    const [ball] = state.balls;
    state.balls = Array.from({ length: 16 }, (_, index) => {
      const place = { x: 20 + index * 32, y: 430 + (index % 4) * 35 };
      const angle = (index - 7.5) / 9;
      const direction = { x: Math.sin(angle), y: -Math.cos(angle) };
      return { ...ball, ...place, previous: { ...place }, direction, hold: null };
    });
    state.extras.active = (['W', 'X'] as const).map((kind) => ({
      kind,
      ticksLeft: 3600,
      fullTicks: 3600,
    }));
    const step = run.step.bind(run);
    run.step = (command) => {
      if (run.tick % 180 === 0) {
        // More than there are, so that the round never ends.
        Object.assign(state.grid, { cells: structuredClone(wall), remaining: 2 * wall.length });
      }
      return step(command);
    };
  });
}
