import { expect, test } from 'vitest';
import { recordingFrame } from './canvas.fixture.js';
import { Particles, type Frame } from './index.js';

const burst = { x: 0, y: 0, count: 5, colours: ['red'], size: 4, speed: 50, seconds: 1 };

function drawnCount(particles: Particles, changes: Partial<Frame> = {}) {
  const { frame, named } = recordingFrame(changes);
  particles.draw(frame);
  return named('fill').length;
}

test('particles outlast a pause, and end with their time', () => {
  const particles = new Particles();
  particles.burst(burst);
  expect(drawnCount(particles, { elapsedSeconds: 0 })).toBe(5);
  expect(drawnCount(particles, { elapsedSeconds: 0.5 })).toBe(5);
  expect(drawnCount(particles, { elapsedSeconds: 0.5 })).toBe(0);
});

test('their number is capped', () => {
  const particles = new Particles();
  particles.burst({ ...burst, count: 100_000 });
  expect(drawnCount(particles)).toBe(400);
});

test('reduced motion hides sprays and holds labels still, inside the world', () => {
  const particles = new Particles();
  particles.burst(burst);
  particles.label('+200', 0, 100, { size: 10, colour: 'white' });
  const { frame, named } = recordingFrame({ reducedMotion: true });
  particles.draw(frame);
  const [sprite, x, y] = named('stamp')[0] as [{ width: number }, number, number];
  expect(named('fill')).toEqual([]);
  expect([x, y]).toEqual([sprite.width / 2, 100]);
});
