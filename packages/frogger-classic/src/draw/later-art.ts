import { Banner } from './banner.js';
import { drawDeath } from './deaths.js';
import { addEffects } from './effects.js';
import { drawHomes } from './homes.js';
import { drawVisitor } from './visitors.js';

/** What a run's first frame does not show. It loads just after. */
export class LaterArt {
  readonly banner = new Banner();
  readonly addEffects = addEffects;
  readonly drawDeath = drawDeath;
  readonly drawHomes = drawHomes;
  readonly drawVisitor = drawVisitor;
}
