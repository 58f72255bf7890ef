import { FIRST_SCENE, type Scene } from './backdrops.js';
import { aurora, mist, moon, pines, planet, rain, rays, shoal, willow } from './later-scenery.js';
import { hills, reeds, stars, water } from './scenery.js';

/** Rounds take these in turn; on each visit the hills, stars and plants lie differently. */
const SCENES: readonly Scene[] = [
  FIRST_SCENE,
  [['#0b3f5c', '#061a36', '#4fd8ff', '#030916'], rays, hills, shoal],
  [['#04140f', '#14452f', '#8cf06a', '#020d0a'], rays, willow, water, reeds],
  [['#050a1c', '#0a2c3a', '#3dffb0', '#040b18'], stars, aurora, hills, water, pines],
  [['#1c0a1e', '#6b2a1a', '#ffb04d', '#16060e'], mist, hills, water, pines],
  [['#050820', '#1a2a66', '#9fb8ff', '#04061a'], stars, moon, willow, water, reeds],
  [['#0a0f18', '#263848', '#9fc4d8', '#060a10'], mist, hills, water, rain, reeds],
  [['#07081c', '#241466', '#8a7cff', '#060920'], stars, mist, moon, planet],
  [['#1a0820', '#521a44', '#ff8fc8', '#12051a'], hills, willow, mist, water],
  [['#14062e', '#1c0f40', '#c86bff', '#070318'], aurora, hills, shoal],
];
/** The boss's weather, and the ending's, which may be bright as no ball is in play. */
export const WEATHER = {
  storm: [['#0c0410', '#54101f', '#ff5a3c', '#0a0208'], rays, mist, hills, water, rain, reeds],
  morning: [['#1c3f94', '#e8907c', '#fff0b0', '#123c5c'], mist, hills, water, reeds],
} satisfies Record<string, Scene>;

/** The scene of a round of bricks. */
export function sceneOf(level: number): Scene | undefined {
  return SCENES[(level - 1) % SCENES.length];
}
