import type { GameManifest } from '@lilypad-arcade/cabinet';

/** Frogger-classic, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'frogger-classic',
  title: 'Frogger-classic',
  accent: '#8cf06a',
  howTo: 'Dodge the traffic, ride the river, and bring five frogs home.',
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
};
