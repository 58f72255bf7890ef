import { SKILLS, type Skill } from '@lilypad-arcade/engine/model-player';
import { expect, test } from 'vitest';
import type { Options } from '../rules/index.js';
import { start } from '../rules/play.fixture.js';
import { createModelPlayer } from './index.js';

/** Plays until a hit ends the run. It fails if any level takes half a minute. */
function play(skill: Skill, seed: number, options: Partial<Options>, lastLevel = 99) {
  const run = start(options, seed);
  const player = createModelPlayer({ skill, seed });
  while (run.status.outcome === 'playing' && run.status.level <= lastLevel) {
    const [{ level, lives }, deadline] = [run.status, run.tick + 1800];
    while (run.state.level === level && run.state.lives === lives && run.tick < deadline) {
      run.step(player(run.state));
    }
    expect(run.tick, `seed ${seed} stalls on level ${level}`).toBeLessThan(deadline);
  }
  return run.status;
}

/** The levels by which a tenth, a half and nine tenths of the runs have ended. */
function endings(skill: Skill, width: number, height: number) {
  const levels = Array.from({ length: 30 }, (_, seed) =>
    play(skill, 1000 + seed, { width, height }),
  )
    .map(({ level }) => level)
    .toSorted((first, second) => first - second);
  return { early: levels[3], median: levels[15], late: levels[26] };
}

test("the regular's runs end between levels 6 and 12, alike on every shape", () => {
  const medians = [
    [320, 844],
    [390, 844],
    [844, 334],
    [1920, 1080],
    [3440, 1384],
  ].map(([width, height]) => {
    const { early, median, late } = endings(SKILLS.regular, width, height);
    expect(early).toBeGreaterThanOrEqual(6);
    expect(late).toBeLessThanOrEqual(12);
    return median;
  });
  expect(Math.max(...medians)).toBeLessThanOrEqual(1.2 * Math.min(...medians));
});

test("the expert's runs end by level 20", () => {
  expect(endings(SKILLS.expert, 1920, 1024).late).toBeLessThanOrEqual(20);
});

test('the novice always clears the first four levels', () => {
  for (let seed = 1; seed <= 30; seed++) {
    expect(play(SKILLS.novice, seed, { width: 390, height: 788 }, 4).level).toBe(5);
  }
});

test('a model that never errs is never hit, so it is the errors that end a run', () => {
  const flawless = { ...SKILLS.novice, timingNoiseMs: 0 };
  expect(play(flawless, 1, { width: 844, height: 334 }, 25)).toMatchObject({ level: 26, lives: 1 });
});

test('a model plays on through its spare lives, in the same way each time', () => {
  const end = play(SKILLS.novice, 1, { level: 9, startLives: 5 });
  expect(end.lives).toBe(0);
  expect(play(SKILLS.novice, 1, { level: 9, startLives: 5 })).toEqual(end);
});
