import { Banner } from './banner.js';
import { CapsulePicture } from './capsule.js';
import { Effects } from './effects.js';
import { drawEnemy } from './enemies.js';
import { drawExit } from './exit.js';
import { drawFinale } from './finale.js';
import { drawLasers } from './lasers.js';
import { drawShimmer } from './shimmer.js';
import { drawSwarm } from './swarm.js';
import { Trails } from './trails.js';

/** What a run's first frame does not show, unless it opens on the boss. It loads just after. */
export class LaterArt {
  readonly banner = new Banner();
  readonly capsule = new CapsulePicture();
  readonly effects = new Effects();
  readonly trails = new Trails();
  readonly drawEnemy = drawEnemy;
  readonly drawExit = drawExit;
  readonly drawFinale = drawFinale;
  readonly drawLasers = drawLasers;
  readonly drawShimmer = drawShimmer;
  readonly drawSwarm = drawSwarm;
}
