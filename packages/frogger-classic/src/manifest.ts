import type { GameManifest } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';

/** Frogger-classic, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'frogger-classic',
  title: 'Frogger-classic',
  accent: '#8cf06a',
  howTo: defineMessage('Dodge the traffic, ride the river, and bring five frogs home.'),
  messages: () => import('./locales/index.js'),
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
};
