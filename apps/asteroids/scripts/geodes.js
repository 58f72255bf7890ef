// Makes geodes.svg: a row of whole geodes, one of halves and one of crystals, in three minerals.
import { writeFileSync } from 'node:fs';

const MINERALS = [285, 172, 40];
const CELL = 120;
const TAU = 2 * Math.PI;

let seed = 11;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** @type {(hue: number, saturation: number, light: number) => string} */
const hsl = (hue, saturation, light) => `hsl(${hue},${saturation}%,${Math.round(light)}%)`;
/** @type {(points: number[][]) => string} */
const trace = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`;
/** @type {(points: number[][], colour: string, edge?: string, width?: number) => string} */
const fill = (points, colour, edge = colour, width = 0.5) =>
  `<path d="${trace(points)}z" fill="${colour}" stroke="${edge}" stroke-width="${width}"/>`;
/** @type {(points: number[][], colour: string, width: number, opacity?: number) => string} */
const line = (points, colour, width, opacity = 1) =>
  `<path d="${trace(points)}" fill="none" stroke="${colour}" stroke-width="${width}" opacity="${opacity}"/>`;
/** @type {(points: number[][], factor: number) => number[][]} */
const shrink = (points, factor) => points.map(([x, y]) => [x * factor, y * factor]);
const glow = (hue, radius) => `<circle r="${radius}" fill="url(#glow${hue})"/>`;

/**
 * The corners of a rough circle.
 * @type {(count: number, radius: number, roughness: number, turn?: number) => number[][]}
 */
function ring(count, radius, roughness, turn = 0) {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + turn + (random() - 0.5) * 0.5) * TAU) / count;
    const reach = radius * (1 + (random() - 0.5) * roughness);
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
}

/**
 * Triangles between two rings. `shade` is told how far each faces the light, from -1 to 1.
 * @type {(outer: number[][], inner: number[][], shade: (lit: number) => string) => string[]}
 */
function facets(outer, inner, shade) {
  return outer.flatMap((corner, index) => {
    const next = (index + 1) % outer.length;
    const lit = -(corner[0] + corner[1]) / Math.hypot(...corner) / Math.SQRT2;
    return [
      fill([corner, outer[next], inner[index]], shade(lit * 0.8 - random() * 0.4)),
      fill([inner[index], outer[next], inner[next]], shade(lit * 0.6 + random() * 0.4)),
    ];
  });
}

/** @type {(base: number) => (lit: number) => string} */
const stone = (base) => (lit) => hsl(250, 15, base + lit * 17);

/** @param {number} hue */
function whole(hue) {
  const [rim, slope, top] = [ring(11, 52, 0.24), ring(11, 37, 0.26, 0.5), ring(11, 19, 0.5, 1)];
  const heart = ring(5, 9, 0.7);
  const veins = [0, 4, 7].map((at) => [[0, 0], top[at], slope[at + 1], rim[at + 1]]);
  veins.push([top[4], slope[3]], [top[7], top[8], slope[9]]);
  return [
    fill(rim, '#120c24', '#120c24', 3),
    ...facets(rim, slope, stone(37)),
    ...facets(slope, top, stone(47)),
    fill(top, stone(52)(0)),
    glow(hue, 34),
    ...veins.map((vein) => line(vein, '#1d1433', 5, 0.8) + line(vein, hsl(hue, 100, 64), 2.4)),
    fill(heart, hsl(hue, 100, 64), '#1d1433', 1.2),
    fill(shrink(heart, 0.5), hsl(hue, 100, 92)),
  ];
}

/** @param {number} hue */
function half(hue) {
  const [rim, lip] = [ring(10, 32, 0.24), ring(10, 23.5, 0.16, 0.5)];
  const [teeth, hollow] = [ring(12, 17, 0.16), ring(12, 8, 0.8, 0.5)];
  return [
    fill(rim, '#120c24', '#120c24', 3),
    ...facets(rim, lip, stone(44)),
    fill(lip, hsl(hue, 60, 90)),
    fill(shrink(lip, 0.9), hsl(hue, 65, 38)),
    fill(teeth, hsl(hue, 80, 16), hsl(hue, 90, 80), 1.5),
    ...facets(teeth, hollow, (lit) => hsl(hue, 90, 58 - lit * 26)),
  ];
}

/** @param {number} hue */
function crystal(hue) {
  // Spikes, so that it looks like a danger and not like a prize.
  const tips = ring(6, 21, 0.3);
  const table = ring(6, 12, 0.25, 0.5);
  const rim = tips.flatMap((tip, index) => [tip, table[index]]);
  const shade = ([x, y], index) => hsl(hue, 92, 48 - (x + y) / 2 + (index % 2) * 22);
  return [
    glow(hue, 30),
    fill(rim, '#120c24', '#120c24', 2.5),
    ...rim.map((corner, index) =>
      fill([[0, 0], corner, rim[(index + 1) % 12]], shade(corner, index)),
    ),
    fill(shrink(table, 0.45), hsl(hue, 100, 90)),
  ];
}

const glows = MINERALS.map(
  (hue) =>
    `<radialGradient id="glow${hue}"><stop stop-color="${hsl(hue, 100, 62)}" stop-opacity=".7"/>` +
    `<stop offset="1" stop-color="${hsl(hue, 100, 62)}" stop-opacity="0"/></radialGradient>`,
);
const cells = [whole, half, crystal].flatMap((draw, row) =>
  MINERALS.map(
    (hue, column) =>
      `<g transform="translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL})">${draw(hue).join('')}</g>`,
  ),
);
writeFileSync(
  new URL('../src/assets/geodes.svg', import.meta.url),
  `<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="1080" viewBox="0 0 360 360" stroke-linejoin="round">
${[...glows, ...cells].join('\n')}
</svg>
`,
);
