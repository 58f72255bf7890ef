import { createRun, IDLE, TICKS_PER_SECOND } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { describe, expect, test } from 'vitest';
import { createKeyboardModelPlayer, createModelPlayer } from '../model-player/index.js';
import { ALL_BRICKS } from '../rules/content/all-bricks.js';
import { BONUSES } from '../rules/content/bonuses.js';
import { dropBonus } from '../rules/effects/actions.js';
import { rules } from '../rules/index.js';
import { shoot } from '../rules/scene.fixture.js';
import { createBot } from './index.js';

const SOLID = `${'3'.repeat(13)}\n`.repeat(6);

/** A run of one round, in which the player has just collected these bonuses. */
function start(layout: string, collected = '', bonuses = layout.replace(/\S/g, '.')) {
  const rounds = [{ name: 'Test', layout, bonuses }];
  const run = createRun(rules, { seed: 1, options: { rounds, startLives: 99 } });
  for (const kind of collected) dropBonus(run.state, kind, run.state.paddle);
  run.step(IDLE);
  return run;
}

function play(run, player, ticks: number) {
  const [commands, cues] = [[], []];
  while (commands.length < ticks && run.state.outcome === 'playing') {
    commands.push(player(run.state));
    cues.push(...run.step(commands.at(-1)));
  }
  const all = (type: string) => cues.filter((cue) => cue.type === type);
  return { commands, all };
}

describe.each([
  ['the bot', () => createBot()],
  ['a model with a pointer', () => createModelPlayer({ skill: SKILLS.expert, seed: 1 })],
  ['a model with keys', () => createKeyboardModelPlayer({ skill: SKILLS.expert, seed: 1 })],
])('%s', (_, createPlayer) => {
  test.each([
    ['fetches a good bonus from afar', 'E', 420, 1],
    ['steps aside from a bad one', 'N', 260, 0],
  ])('%s', (__, kind, x, count) => {
    const run = start('W');
    shoot(run, 260, 560, 0);
    dropBonus(run.state, kind, { x, y: 430 });
    expect(play(run, createPlayer(), 85).all('bonus')).toHaveLength(count);
  });

  test('takes a bad bonus sooner than miss the ball', () => {
    const run = start('W');
    shoot(run, 260, 280, 180);
    dropBonus(run.state, 'N', { x: 260, y: 430 });
    const { all } = play(run, createPlayer(), 80);
    expect([all('bonus').length, all('paddle').length]).toEqual([1, 1]);
  });

  test('keeps a vanishing paddle moving, and so returns the ball', () => {
    const run = start('W', 'HS');
    shoot(run, 260, 100, 180);
    expect(play(run, createPlayer(), 150).all('paddle')).toHaveLength(1);
  });

  test('fires a gun', () => {
    const run = start(SOLID, 'L');
    shoot(run, 260, 560, 0);
    expect(play(run, createPlayer(), 90).all('laser').length).toBeGreaterThan(1);
  });

  test('presses no key while it is frozen', () => {
    const run = start('W', 'F');
    shoot(run, 60, 200, 180);
    expect(play(run, createPlayer(), 50).commands.flatMap(({ pressed }) => pressed)).toEqual([]);
  });

  test.each([
    ['a brick in plain sight', 'W', '', false],
    ['a veiled brick', 'V', '', true],
    ['a brick in the dark', 'W', 'D', true],
  ])('goes by a brick only if it shows: %s', (__, brick, collected, blind) => {
    const [left, right] = [brick.padEnd(13, '.'), brick.padStart(13, '.')].map((layout) => {
      const run = start(layout, collected);
      shoot(run, 260, 200, 180);
      return JSON.stringify(play(run, createPlayer(), 70).commands);
    });
    expect(left === right).toBe(blind);
  });
});

test('the bot clears a round of every brick and bonus, with at most ten presses a second', () => {
  const bricks = Object.keys(ALL_BRICKS).join('');
  const layout = `${bricks}\n`.repeat(3);
  const kinds = Object.keys(BONUSES);
  let placed = 0;
  const run = start(
    layout,
    '',
    layout.replace(/\S/g, () => kinds[placed++ % kinds.length]!),
  );
  const { commands } = play(run, createBot(), 300 * TICKS_PER_SECOND);
  expect(run.state.outcome).toBe('won');
  const presses = commands.flatMap(({ pressed }, tick) =>
    pressed.some((action) => action !== 'fire') ? tick : [],
  );
  const gaps = presses.slice(1).map((tick, index) => tick - presses[index]!);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(TICKS_PER_SECOND / 10);
});
