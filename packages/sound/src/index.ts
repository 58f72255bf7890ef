export type { Effect, Tone, Tune, Voice, Wave } from './effect.js';
