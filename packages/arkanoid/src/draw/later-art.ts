import { Banner } from './banner.js';
import { CapsulePicture } from './capsule.js';
import { Effects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawFinale } from './finale.js';
import { drawSwarm } from './swarm.js';

/** What a run's first frame does not show, unless it opens on the boss. It loads just after. */
export interface LaterArt {
  banner: Banner;
  capsule: CapsulePicture;
  effects: Effects;
  drawEnemy: typeof drawEnemy;
  drawFinale: typeof drawFinale;
  drawSwarm: typeof drawSwarm;
}

export function createLaterArt(): LaterArt {
  const pictures = { banner: new Banner(), capsule: new CapsulePicture(), effects: new Effects() };
  return { ...pictures, drawEnemy, drawFinale, drawSwarm };
}
