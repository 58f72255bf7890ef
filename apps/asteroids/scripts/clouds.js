// Makes nebula.png and blast.png, both from fractal noise.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;
const smooth = (from, to, value) => {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
};
const hash = (x, y) => Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43758.5453) % 1;

/** @type {(x: number, y: number) => number} */
function noise(x, y) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = (row) => mix(hash(left, row), hash(left + 1, row), smooth(0, 1, x - left));
  return mix(across(top), across(top + 1), smooth(0, 1, y - top));
}

const cloud = (x, y) =>
  [1, 2, 4, 8, 16].reduce((sum, scale) => sum + noise(x * scale + scale, y * scale) / scale, 0) / 2;

/** @type {(name: string, width: number, height: number, colourAt: (x: number, y: number) => number[]) => void} */
function save(name, width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, index) =>
    colourAt(index % width, Math.floor(index / width)),
  );
  const data = Uint8ClampedArray.from(pixels.flat());
  const png = encode({ width, height, data, channels: pixels[0].length }, { zlib: { level: 9 } });
  writeFileSync(new URL(`../src/assets/${name}`, import.meta.url), png);
}

save('nebula.png', 160, 160, (column, row) => {
  const [x, y] = [column / 160, row / 160];
  const swirl = cloud(x * 3 + 9, y * 3);
  const gas = cloud(x * 4 + swirl * 2, y * 4 + swirl * 2);
  const band = smooth(0.55, 0, Math.abs(x + y - 0.72 + (swirl - 0.5) * 0.7));
  const rose = band * smooth(0.25, 0.85, gas);
  const teal = smooth(0.35, 0.85, swirl) * (1 - band * 0.7) * gas;
  const ember = rose ** 3;
  return [
    6 + rose * 70 + ember * 62,
    9 + rose * 14 + ember * 44 + teal * 62,
    25 + rose * 62 - ember * 22 + teal * 84,
  ];
});

// Twelve frames of a fireball that swells, cools and burns out from the middle.
save('blast.png', 4 * 56, 3 * 56, (column, row) => {
  const age = (Math.floor(column / 56) + 4 * Math.floor(row / 56) + 1) / 12.5;
  const [x, y] = [(column % 56) / 28 - 1, (row % 56) / 28 - 1];
  const size = 0.2 + 0.62 * Math.sqrt(age);
  const puff = cloud((x / size) * 2 + 20, (y / size) * 2 + age);
  const reach = Math.hypot(x, y) / size + (puff - 0.5) * 0.7;
  const cover = smooth(1, 0.8, reach) * smooth(age * 1.5 - 0.8, age * 1.5 - 0.4, reach);
  if (cover < 0.02) return [0, 0, 0, 0];
  const heat = 1.05 - age * 0.9 - reach * 0.4 + puff * 0.5;
  const colour = [110 + heat * 300, 20 + heat * 220, 70 + smooth(0.6, 1.2, heat) * 170];
  // Fewer shades make a far smaller file.
  return [...colour, cover * (1 - age ** 3) * 255].map((value) => Math.round(value / 8) * 8);
});
