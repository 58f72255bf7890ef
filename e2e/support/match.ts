import { IDLE, restoreRun, type Command, type Rules, type Run } from '@lilypad-arcade/engine';
import { SKILLS, type CreateModelPlayer } from '@lilypad-arcade/engine/model-player';
import { expect, type Cabinet } from '@lilypad-arcade/playwright';

/** Every kind of move comes up in so many, and each further one would only test the rules again. */
const REAL_PRESSES = 25;

/**
 * Lets a novice and an expert play a copy of the match in Node. `press` makes the first presses of each
 * in the page, which must then be where the copy is. Plays on to the end, and returns the winner.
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
  const decide = () => players.map((player) => player(copy.state as State));
  while (Math.min(...presses) < REAL_PRESSES) {
    if (copy.status.outcome !== 'playing') throw new Error('The match was too short.');
    const commands = decide();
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
  await playOut(game, copy, decide);
  expect((await game.status()).winner).toBe(copy.status.winner);
  return copy.status.winner!;
}

/** Lets an expert beat a player who stands still. */
export async function skipToMatchEnd<State, Action extends string>(
  game: Cabinet,
  rules: Rules<State, Action>,
  createPlayer: CreateModelPlayer<State, Action>,
) {
  const copy = restoreRun(rules as Rules, await game.snapshot());
  const expert = createPlayer({ skill: SKILLS.expert, seed: 1, player: 1 });
  await playOut(game, copy, () => [IDLE, expert(copy.state as State)]);
}

/** Only the last tick is drawn, which saves thousands of frames. */
async function playOut(game: Cabinet, copy: Run, decide: () => Command[]) {
  const ticks = [];
  while (copy.status.outcome === 'playing') {
    const commands = decide();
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
