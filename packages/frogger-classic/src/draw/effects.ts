import type { Particles } from '@lilypad-arcade/cabinet/drawing';
import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { clamp, type Point } from '@lilypad-arcade/geometry';
import type { Cue, Death, State } from '../rules/index.js';
import { HOMES, WORLD } from '../rules/world.js';
import { PALETTE } from './palette.js';

const CONFETTI = [PALETTE.lime, PALETTE.pink, PALETTE.amber, PALETTE.foam];
const SPRAY = [PALETTE.foam, '#4fd8ff'];
const DEBRIS: Partial<Record<Death, readonly string[]>> = {
  vehicle: [PALETTE.lime, PALETTE.text],
  water: SPRAY,
  dive: SPRAY,
  jaws: SPRAY,
  otter: SPRAY,
  wall: ['#b96b55', PALETTE.amber],
  grass: ['#67bd58', '#a5d66b'],
};
const LABEL = { size: 15, colour: PALETTE.amber, outline: PALETTE.night };

/** Answers a cue with spray, debris, confetti or points. */
export function addEffects(particles: Particles, cue: Cue, { frog }: Pick<State, 'frog'>): void {
  if (cue.type === 'land' && cue.on === 'river') {
    particles.burst({
      x: cue.x,
      y: cue.y + 10,
      count: 7,
      colours: SPRAY,
      size: 4,
      speed: 90,
      seconds: 0.35,
    });
  } else if (cue.type === 'death') {
    const colours = DEBRIS[cue.cause];
    if (colours) particles.burst({ x: cue.x, y: cue.y, count: 20, colours, size: 7, speed: 120 });
  } else if (cue.type === 'home' || cue.type === 'cleared') {
    for (const home of cue.type === 'home' ? [cue] : HOMES)
      throwConfetti(particles, home, CONFETTI);
    particles.label(`+${cue.points}`, cue.x, cue.y + 56, LABEL);
  } else if (cue.type === 'bonus') {
    const isFly = cue.for === 'fly';
    const x = clamp(cue.x, 80, WORLD.width - 80);
    const points = `+${cue.points}`;
    const text = isFly
      ? msg(str`Fly ${points}`, { desc: 'The insect, and its points.' })
      : msg(str`Lady ${points}`, { desc: 'The lady frog, and her points.' });
    particles.label(text, x, cue.y + (isFly ? 82 : 108), LABEL);
  } else if (cue.type === 'lady') {
    particles.burst({
      x: frog.x,
      y: frog.y,
      count: 20,
      colours: [PALETTE.pink],
      size: 7,
      speed: 120,
    });
  } else if (cue.type === 'extra-life') {
    particles.label(msg('Extra life!'), frog.x, frog.y + 134, LABEL);
  }
}

/** Celebrates at a place. */
export function throwConfetti(
  particles: Particles,
  { x, y }: Point,
  colours: readonly string[],
): void {
  particles.burst({
    x,
    y,
    count: 32,
    colours,
    size: 12,
    speed: 150,
    seconds: 1.3,
    gravity: 170,
    shape: 'shard',
  });
}
