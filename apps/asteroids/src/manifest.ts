import type { GameManifest } from '@lilypad-arcade/cabinet';

/** Geode Drift, as an arcade lists it. The game itself loads only when it is wanted. */
export const manifest: GameManifest = {
  id: 'geode-drift',
  title: 'Geode Drift',
  accent: '#ffb45e',
  howTo: 'Crack every geode, dodge the pieces, and watch for the saucer.',
  messages: () => import('./messages.js'),
  define: () => import('./game.js'),
  loadBot: () => import('./bot.js'),
};
