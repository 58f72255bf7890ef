import { createRun, IDLE } from '@lilypad-arcade/engine';
import { SKILLS } from '@lilypad-arcade/engine/model-player';
import { expect, test } from 'vitest';
import { RHYTHM, rhythmTick } from '../rules/creatures.js';
import { rules, type State } from '../rules/index.js';
import { WORLD } from '../rules/world.js';
import { createModelPlayer } from './index.js';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

test('a run ends a little past level 10, and later levels cost more lives', () => {
  const frogs: { level: number; died: boolean }[] = [];
  const ends = SEEDS.map((seed) => {
    const run = createRun(rules, { seed });
    const player = createModelPlayer({ skill: SKILLS.novice, seed });
    while (run.state.outcome === 'playing' && run.state.level < 30) {
      for (const { type } of run.step(player(run.state))) {
        if (!['death', 'home', 'cleared'].includes(type)) continue;
        frogs.push({ level: run.state.level, died: type === 'death' });
      }
    }
    return run.state.level;
  });
  const median = ends.toSorted((first, second) => first - second)[4];
  expect(median).toBeGreaterThanOrEqual(8);
  expect(median).toBeLessThanOrEqual(14);

  const riskOn = (first: number, last: number) => {
    const those = frogs.filter(({ level }) => level >= first && level <= last);
    return those.filter(({ died }) => died).length / those.length;
  };
  expect(riskOn(1, 4)).toBeLessThan(0.05);
  expect(riskOn(9, 30)).toBeGreaterThan(2 * riskOn(1, 4));
}, 60_000);

/** The presses of a model in a run that it does not steer, shown through a disguise. */
function pressesOf(disguise: (state: State) => void, seed = 1) {
  const run = createRun(rules, { seed: 4, options: { level: 10 } });
  const steering = createModelPlayer({ skill: SKILLS.expert, seed: 1 });
  const watching = createModelPlayer({ skill: SKILLS.expert, seed });
  const presses = [];
  while (run.tick < 900) {
    const shown = structuredClone(run.state);
    disguise(shown);
    for (const direction of watching(shown).pressed) presses.push({ tick: run.tick, direction });
    run.step(steering(run.state));
  }
  return presses;
}

const PLAIN = pressesOf(() => {});

test('plays the same whatever is off the screen, and whatever the hidden countdowns say', () => {
  const misled = pressesOf((state) => {
    state.nextVisitTicks = 1;
    for (const lane of state.lanes) {
      lane.loopLength += 100;
      lane.things = lane.things.filter(
        ({ x, length }) => x > -length / 2 && x < WORLD.width + length / 2,
      );
      if (lane.gearChange && lane.gearChange.inTicks > 48)
        lane.gearChange = { inTicks: 49, speed: 9 };
      for (const thing of lane.things) {
        const rhythm = rhythmTick(thing, state.tick);
        if (thing.twist !== 'snake' && rhythm >= RHYTHM.retreat)
          thing.phaseTicks += RHYTHM.calm - 1 - rhythm;
      }
    }
  });
  expect(PLAIN.length).toBeGreaterThan(15);
  expect(misled).toEqual(PLAIN);
});

test('its seed decides its errors', () => {
  expect(pressesOf(() => {}, 2)).not.toEqual(PLAIN);
});

test.each([
  ['novice', 18],
  ['expert', 15],
] as const)('the %s does not answer a clear road in under %i ticks', (name, delayTicks) => {
  const run = createRun(rules, { seed: 1 });
  for (const lane of run.state.lanes) lane.things = [];
  const player = createModelPlayer({ skill: SKILLS[name], seed: 1 });
  while (player(run.state).pressed.length === 0 && run.tick < 100) run.step(IDLE);
  expect(run.tick).toBeGreaterThanOrEqual(delayTicks);
  expect(run.tick).toBeLessThan(delayTicks + 18);
});
