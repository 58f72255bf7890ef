import {
  fillBox,
  fillOval,
  fillPath,
  strokePath,
  verticalGradient,
  type Frame,
  type Sprite,
} from '@lilypad-arcade/cabinet/drawing';
import { createRandom, type Random } from '@lilypad-arcade/engine';
import { WORLD } from '../rules/state.js';
import { paintGlow } from './glow.js';

type Scene = (context: CanvasRenderingContext2D, random: Random) => void;

const { width, height } = WORLD;

// Scenery stays dim, and has nothing as round and bright as a ball.
const dawn: Scene = (context, random) => {
  const horizon = 520;
  paintSky(context, ['#090c26', '#141442', '#2c1856', '#57205e', '#57205e']);
  paintStars(context, random, 400);
  paintGlow(context, '#ff7a6b', 0.6, width / 2, horizon, 380, 150);
  paintRidge(context, random, '#38195a', horizon, 120);
  paintRidge(context, random, '#1f1242', horizon, 70);
  const sea = verticalGradient(context, horizon, height, ['#2a1550', '#080a1e']);
  fillBox(context, sea, width / 2, horizon + 61, width + 4, 122);
  for (let ripple = 0; ripple < 16; ripple++) {
    const y = horizon + 1 + ripple * ripple * 0.4 + ripple * 2;
    const x = width / 2 + random.between(-4, 4) * ripple;
    paintGlow(context, '#ff8f8a', 0.6 - ripple / 32, x, y, random.between(70, 170), 1.6);
  }
};

const deep: Scene = (context, random) => {
  paintSky(context, ['#0b3f5c', '#082a4a', '#061a36', '#040c1e']);
  paintGlow(context, '#4fd8ff', 0.3, 150, -20, 360, 220);
  const light = verticalGradient(context, 0, 560, ['#8fe8ff16', '#8fe8ff00']);
  for (let ray = 0; ray < 8; ray++) {
    const spread = random.between(14, 44);
    fillPath(context, light, `M${20 + ray * 42} 0h${spread}l${ray * 58 - 110} 560h${-spread * 2}z`);
  }
  for (let fish = 0; fish < 22; fish++) {
    const place = `M${random.between(150, 380)} ${random.between(420, 490) - fish * 2}`;
    fillPath(context, '#4fd8ff16', `${place}q7-6 14 0l5-3v6l-5-3q-7 6-14 0`);
  }
  paintRidge(context, random, '#082440', height, 130);
  for (let frond = 0; frond < 18; frond++) {
    const x = frond % 2 ? random.between(0, 100) : width - random.between(0, 100);
    const bend = random.between(25, 62);
    const path = `M${x} ${height}q14 ${-bend / 2} 0 ${-bend}${`t0 ${-bend}`.repeat(3)}`;
    strokePath(context, frond % 3 ? '#0a3a48' : '#0c4a4c', random.between(2, 5), path);
  }
  paintRidge(context, random, '#030916', height + 2, 60);
};

const orbit: Scene = (context, random) => {
  paintSky(context, ['#07081c', '#100c30', '#090a22']);
  for (let cloud = 0; cloud < 14; cloud++) {
    const y = 420 - cloud * 28 + random.between(-50, 50);
    paintGlow(context, cloud % 3 ? '#6a3df0' : '#ff4fa3', 0.16, cloud * 40, y, 150, 110);
  }
  paintStars(context, random, height);
  paintGlow(context, '#3f8cff', 0.55, width / 2, 560, 420, 110);
  fillOval(context, '#6fc4ff88', width / 2, 1228, 700);
  const ground = verticalGradient(context, 530, height, ['#173a80', '#0b1742', '#060920']);
  fillOval(context, ground, width / 2, 1230, 700);
  for (let cloud = 0; cloud < 16; cloud++) {
    paintGlow(context, '#8fc8ff', 0.12, random.between(60, 460), random.between(560, 630), 70, 5);
  }
};

const aurora: Scene = (context, random) => {
  paintSky(context, ['#050a1c', '#071a2e', '#0a2c3a', '#0a2236']);
  paintStars(context, random, 480);
  for (let x = 0; x < width; x += 5) {
    const y = 400 + Math.sin(x / 75) * 40 - x / 7;
    paintGlow(context, '#8a5cff', 0.07, x, y - 110, 16, 130);
    paintGlow(context, '#3dffb0', 0.11, x, y, 11, random.between(50, 110));
  }
  paintRidge(context, random, '#14344c', 600, 170);
  paintRidge(context, random, '#0b2036', 620, 120);
  for (let x = 0; x < width; x += random.between(8, 20)) {
    const tip = 615 - Math.abs(x - width / 2) / 4 - random.between(0, 24);
    fillPath(context, '#040b18', `M${x} ${tip}l8 18h-4l10 20h-5l14 70h-46l14-70h-5l10-20h-4z`);
  }
};

const BACKDROPS = [dawn, deep, orbit, aurora].map((scene, seed): Sprite => ({
  // A little too large, so that rounding to device pixels leaves no bare edge.
  width: width + 4,
  height: height + 4,
  paint(context) {
    context.translate(-width / 2, -height / 2);
    scene(context, createRandom(seed));
  },
}));

/** Covers the world with the scenery of a round. */
export function drawBackdrop(level: number, { context, stamp, highContrast }: Frame): void {
  const backdrop = BACKDROPS[(level - 1) % BACKDROPS.length];
  if (backdrop && !highContrast) stamp(backdrop, width / 2, height / 2);
  else fillBox(context, '#000', width / 2, height / 2, width + 4, height + 4);
}

function paintSky(context: CanvasRenderingContext2D, colours: readonly string[]): void {
  context.fillStyle = verticalGradient(context, 0, height, colours);
  context.fillRect(-2, -2, width + 4, height + 4);
}

function paintStars(context: CanvasRenderingContext2D, random: Random, lowest: number): void {
  for (let star = 0; star < lowest / 4; star++) {
    const colour = random.pick(['#cfd8ff44', '#cfd8ff77', '#ffd9ef99']);
    const radius = random.between(0.4, 1);
    fillOval(context, colour, random.between(0, width), random.between(0, lowest), radius);
  }
}

/** Hills that rise towards both sides, and leave the middle clear. */
function paintRidge(
  context: CanvasRenderingContext2D,
  random: Random,
  colour: string,
  base: number,
  rise: number,
): void {
  let path = `M-2 ${height + 2}`;
  for (let x = -2; x < width + 40; x += random.between(14, 38)) {
    path += `L${x} ${base - rise * Math.abs((2 * x) / width - 1) * random.between(0.55, 1)}`;
  }
  fillPath(context, colour, `${path}L${width + 40} ${height + 2}z`);
}
