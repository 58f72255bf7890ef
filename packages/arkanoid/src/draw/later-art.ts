// What no round shows in its first moments. It loads after the first frame.
export { CapsulePicture } from './capsule.js';
export { Effects } from './effects.js';
export { drawEnemy } from './enemies.js';
export { drawFinale } from './finale.js';
export { drawSwarm } from './swarm.js';
