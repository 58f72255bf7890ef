export type { Game, Mode, Soundtrack } from './game.js';
