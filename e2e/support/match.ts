import { IDLE, restoreRun, type Rules } from '@lilypad-arcade/engine';
import { SKILLS, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { expect, type Cabinet } from '@lilypad-arcade/playwright';

/**
 * Lets a novice and an expert play a copy of the match in Node, and has `press` make each of their
 * presses in the page, which must end where the copy does. Returns the winner.
 */
export async function playMatch<State, Action extends string>(
  game: Cabinet,
  rules: Rules<State, Action>,
  createPlayer: CreateModelPlayer<State, Action>,
  press: (player: number, action: Action) => Promise<void>,
) {
  const copy = restoreRun(rules as Rules, await game.snapshot());
  const players = [SKILLS.novice, SKILLS.expert].map((skill, player) =>
    createPlayer({ skill, seed: player, player }),
  );
  const presses = [0, 0];
  let behind = 0;
  while (copy.status.outcome === 'playing') {
    const commands = players.map((player) => player(copy.state as State));
    for (const [player, { pressed }] of commands.entries()) {
      for (const action of pressed) {
        await game.advance(behind);
        behind = 0;
        await press(player, action);
        presses[player]++;
      }
    }
    copy.step(commands);
    behind++;
  }
  await game.advance(behind);
  expect(await game.snapshot()).toEqual(copy.snapshot());
  expect(Math.min(...presses)).toBeGreaterThan(20);
  return copy.status.winner!;
}

/** Lets an expert beat a player who stands still. Only the last ticks are drawn, which saves thousands of frames. */
export async function skipToMatchEnd<State, Action extends string>(
  game: Cabinet,
  rules: Rules<State, Action>,
  createPlayer: CreateModelPlayer<State, Action>,
) {
  const copy = restoreRun(rules as Rules, await game.snapshot());
  const expert = createPlayer({ skill: SKILLS.expert, seed: 1, player: 1 });
  const ticks = [];
  while (copy.status.outcome === 'playing') {
    const commands = [IDLE, expert(copy.state as State)];
    ticks.push(structuredClone(commands));
    copy.step(commands);
  }
  await game.element.evaluate(
    (element, skipped) => {
      for (const commands of JSON.parse(skipped)) element.run.step(commands);
    },
    JSON.stringify(ticks.slice(0, -1)),
  );
  await game.advance(1);
  expect(await game.phase()).toBe('over');
}
