export { inPose } from './in-pose.js';
export { drawText, textSprite, type LetteringStyle } from './lettering.js';
export { Particles, type Burst } from './particles.js';
export { fillBox, fillOval, fillPath, strokePath, verticalGradient, type Paint } from './shapes.js';
export type { Pose, Sprite } from './sprite.js';
export { mix, type Frame, type View } from './view.js';
