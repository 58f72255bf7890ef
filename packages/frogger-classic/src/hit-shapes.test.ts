import { createRun, IDLE } from '@lilypad-arcade/engine';
import {
  boxContainsCircle,
  circleOverlapsBox,
  circlesOverlap,
  type Box,
  type Circle,
} from '@lilypad-arcade/geometry';
import { expect, test } from 'vitest';
import { hitShapes } from './hit-shapes.js';
import { fateOnGround } from './rules/fate.js';
import { rules, type State } from './rules/index.js';
import { emptyScene } from './rules/scene.fixture.js';
import { emptyMatch } from './rules/versus/match.fixture.js';
import { HOME_ROW, HOMES, rowY, WORLD } from './rules/world.js';

const frogOf = (state: State) => hitShapes(state).find(({ kind }) => kind === 'player') as Circle;

test('a frog anywhere meets the fate that the shapes show, for every kind of death', () => {
  const fates = new Set<string | null>();
  const wrong: string[] = [];
  for (const level of [1, 3, 6]) {
    const run = createRun(rules, { seed: level, options: { level } });
    const { state } = run;
    state.homes[0].filled = true;
    for (let moment = 0; moment < 8; moment++) {
      for (let tick = 0; tick < 47; tick++) run.step(IDLE);
      state.visitor = { kind: 'alligator', home: 2, elapsedTicks: moment * 30 };
      const boxes = hitShapes(state).filter((shape) => 'width' in shape);
      const [hazards, targets] = ['hazard', 'target'].map(
        (role) => boxes.filter(({ kind }) => kind === role) as Box[],
      );
      const { radius } = frogOf(state);
      state.lanes.forEach(({ kind }, row) => {
        for (let x = 0.37; x < WORLD.width; x += 1.5) {
          const frog = { x, y: rowY(row), radius };
          const held =
            row === HOME_ROW
              ? targets.some((home) => boxContainsCircle(home, frog))
              : kind !== 'river' || targets.some((box) => circleOverlapsBox(frog, box));
          const safe = held && !hazards.some((box) => circleOverlapsBox(frog, box));
          const fate = fateOnGround(state, x, frog.y);
          fates.add(fate);
          if (safe !== (fate === null || fate === 'home'))
            wrong.push(`${fate} at ${x}, row ${row}`);
        }
      });
    }
  }
  expect(wrong).toEqual([]);
  expect([...fates].map(String).sort().join(' ')).toBe(
    'dive grass home jaws lurker null occupied otter snake vehicle wall water',
  );
});

test.each([-44, -37, -33, 0, 35, 37, 44])(
  'a hop past a car %d away dies on the tick that the shapes meet',
  (gap) => {
    const scene = emptyScene();
    scene.place(1, 'car', 336 + gap, 56);
    scene.press('up');
    for (let tick = 0; tick < 8 && scene.deaths().length === 0; tick++) {
      scene.wait(1);
      const car = hitShapes(scene.state)[0] as Box;
      expect(scene.deaths().length > 0).toBe(circleOverlapsBox(frogOf(scene.state), car));
    }
    expect(scene.deaths()).toEqual(Math.abs(gap) < 38 ? ['vehicle'] : []);
  },
);

test.each([25.9, 26.1])('the lady frog %d away is picked up if their shapes meet', (gap) => {
  const scene = emptyScene();
  scene.place(8, 'log', 336 + gap, 144, 0, 'lady');
  scene.placeFrog(8);
  const lady = hitShapes(scene.state).find((shape) => 'radius' in shape) as Circle;
  const meet = circlesOverlap(lady, frogOf(scene.state));
  scene.wait(1);
  expect([scene.state.lady === 'carried', meet]).toEqual([gap < 26, gap < 26]);
});

test('a match shows both frogs, and only the lit home as a target', () => {
  const scene = emptyMatch();
  scene.waitFor('race');
  const placesOf = (role: string) =>
    hitShapes(scene.state).flatMap((shape) => (shape.kind === role ? [(shape as Box).x] : []));
  expect(placesOf('player')).toEqual([240, 432]);
  expect(placesOf('target')).toEqual([HOMES[scene.state.litHome!]!.x]);
});
