export type { Effect, Tone, Tune, Voice, Wave } from './effect.js';
export { createSpeaker, type Speaker } from './speaker.js';
