import type { HitShape, Outline } from '@lilypad-arcade/cabinet';
import { createRun, IDLE } from '@lilypad-arcade/engine';
import {
  boxesOverlap,
  circleOverlapsBox,
  circlesOverlap,
  type Box,
  type Circle,
} from '@lilypad-arcade/geometry';
import { expect, test } from 'vitest';
import { createBot } from './bot/index.js';
import { hitShapes } from './hit-shapes.js';
import { rules, type Cue } from './rules/index.js';
import { startAt } from './rules/motion.js';
import { keepHeld, scene, shoot } from './rules/scene.fixture.js';

/** A wall is a box with no thickness. */
function boxOf({ points: [from, to] }: Outline): Box {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, width, height };
}

function meets(circle: Circle, shape: HitShape) {
  if ('radius' in shape && !('points' in shape)) return circlesOverlap(circle, shape);
  return circleOverlapsBox(circle, 'points' in shape ? boxOf(shape) : shape);
}

test.each([
  { level: 5, hits: ['break', 'crack', 'paddle', 'wall'] },
  { level: 33, hits: ['boss-hit', 'paddle', 'wall'] },
])('in round $level a ball turns only at a shape, and enters none', ({ level, hits }) => {
  const run = createRun(rules, { seed: 1, options: { level } });
  const bot = createBot();
  const seen = new Set<Cue['type']>();
  while (run.tick < 2000 && run.state.level === level) {
    const before = hitShapes(run.state);
    const [ball] = structuredClone(run.state.balls);
    const { speed, swarm, boss } = run.state;
    const cues = run.step(bot(run.state));
    const [now] = run.state.balls;
    if (!ball || !now || ball.hold || swarm.reach > 0) continue;
    const others = (shapes: HitShape[]) =>
      shapes.filter((shape) => shape.kind !== 'player' || 'width' in shape);
    const turned = cues.some(({ type }) => hits.includes(type)) && run.state.balls.length === 1;
    if (turned && run.state.lasers.length === 0) {
      for (const { type } of cues) seen.add(type);
      const reach = { ...ball, radius: ball.radius + speed };
      expect(
        others([...before, ...hitShapes(run.state)]).some((shape) => meets(reach, shape)),
      ).toBe(true);
    }
    const core = { ...now, radius: now.radius - 0.001 };
    const fixed = hitShapes(run.state).filter(
      (shape) => 'points' in shape || ('width' in shape && shape.height === (boss?.height ?? 22)),
    );
    expect(fixed.filter((shape) => meets(core, shape))).toEqual([]);
  }
  expect([...seen]).toEqual(expect.arrayContaining(hits));
});

test.each([-0.01, 0.01])(
  'a ball %d from the side of a brick hits it only if the shapes meet',
  (gap) => {
    const run = scene('....W....');
    const brick = hitShapes(run.state).find(({ kind }) => kind === 'target') as Box;
    const { radius } = hitShapes(run.state).at(-1) as Circle;
    shoot(run, brick.x + brick.width / 2 + radius + gap, 120, 0);
    const cues = Array.from({ length: 15 }, () => run.step(IDLE)).flat();
    expect(cues.some(({ type }) => type === 'break')).toBe(gap < 0);
  },
);

test.each([57.9, 58.1])('a capsule %d aside is collected only if the shapes meet', (aside) => {
  const run = keepHeld(scene('W'));
  const { x, y } = run.state.paddle;
  run.state.capsule = { ...startAt(x + aside, y), width: 32, height: 16, kind: 'slow' };
  const [capsule, paddle] = hitShapes(run.state).slice(-3) as Box[];
  const collected = run.step(IDLE).some(({ type }) => type === 'capsule');
  expect([collected, boxesOverlap(capsule, paddle)]).toEqual([aside < 58, aside < 58]);
});

test.each([48.9, 49.1])('a spit %d aside strikes only if the shapes meet', (aside) => {
  const run = keepHeld(createRun(rules, { options: { level: 33 } }));
  const { x, y } = run.state.paddle;
  run.state.boss!.spits = [{ ...startAt(x + aside, y), radius: 7, velocity: { x: 0, y: 0 } }];
  const spit = hitShapes(run.state).find(({ kind }) => kind === 'hazard') as Circle;
  const paddle = hitShapes(run.state).find(({ kind }) => kind === 'player')!;
  const struck = run.step(IDLE).some(({ type }) => type === 'struck');
  expect([struck, meets(spit, paddle)]).toEqual([aside < 49, aside < 49]);
});

test('the fireflies burst a brick as their ring comes to it', () => {
  const run = scene('W........');
  Object.assign(run.state, { speed: 0, swarm: { waitTicks: 999, reach: 0 } });
  shoot(run, 200, 200, 0);
  const brick = hitShapes(run.state).find(({ kind }) => kind === 'target')!;
  let ring!: Circle;
  while (!run.step(IDLE).some(({ type }) => type === 'zap')) {
    ring = hitShapes(run.state).find(({ kind }) => kind === 'player') as Circle;
    expect(meets(ring, brick)).toBe(false);
  }
  expect(meets({ ...ring, radius: ring.radius + 2 }, brick)).toBe(true);
});
