export type { Clip, Effect, Tone, Tune, Voice, Wave } from './effect.js';
export { sample, type Sample } from './sample.js';
export { createSpeaker, type Speaker } from './speaker.js';
