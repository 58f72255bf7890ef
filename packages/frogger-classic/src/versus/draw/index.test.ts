import { expect, test } from 'vitest';
import { stampsOf } from '../../draw/stamps.fixture.js';
import { createBot } from '../../bot/index.js';
import { createMatch, emptyMatch } from '../../rules/versus/match.fixture.js';
import { HOMES } from '../../rules/world.js';
import { createView } from './index.js';
import { LOOKS } from './looks.js';

test('frogs on one spot are drawn apart, and otherwise where they are', () => {
  const scene = emptyMatch();
  const drawnAt = () => {
    const stamps = stampsOf(createView(), scene.state);
    return LOOKS.map(({ poses }) =>
      stamps.find(([sprite]) => sprite === poses.sitting)!.slice(1, 3),
    );
  };
  expect(drawnAt()).toEqual([
    [240, 620],
    [432, 620],
  ]);
  for (const { frog } of scene.state.players) Object.assign(frog, { x: 336, previousX: 336 });
  expect(drawnAt()).toEqual([
    [330, 611],
    [342, 629],
  ]);
});

test('a claimed home shows its owner', () => {
  const scene = emptyMatch();
  scene.claim(1, 0, 1);
  const stamps = stampsOf(createView(), scene.state);
  const shown = HOMES.map((home) =>
    LOOKS.findIndex(({ atHome }) =>
      stamps.some(([sprite, x]) => sprite === atHome && x === home.x),
    ),
  );
  expect(shown).toEqual(scene.state.owners.map((owner) => owner ?? -1));
});

test('every phase of a match is drawn at finite places, and drawing leaves it alone', () => {
  const run = createMatch();
  const bots = [createBot(), createBot({ player: 1 })];
  const view = createView();
  const phases = new Set<string>();
  while (run.state.outcome === 'playing') {
    for (const cue of run.step(bots.map((bot) => bot(run.state)))) view.react?.(cue, run.state);
    if (run.tick % 41 > 0) continue;
    const before = JSON.stringify(run.state);
    const stamps = stampsOf(view, run.state, { elapsedSeconds: 0.6 });
    expect(stamps.filter(([, x, y]) => !Number.isFinite(x + y))).toEqual([]);
    expect(JSON.stringify(run.state)).toBe(before);
    phases.add(run.state.phase);
  }
  expect(phases.size).toBe(6);
});
