import type { GameManifest } from '@lilypad-arcade/cabinet';

/** Frogger-simple, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'frogger-simple',
  title: 'Frogger-simple',
  accent: '#ffc94d',
  howTo: 'Hop to the top and touch nothing. Every crossing adds a lane.',
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
};
