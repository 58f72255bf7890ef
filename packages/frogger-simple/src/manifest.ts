import type { GameManifest } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';

/** Frogger-simple, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'frogger-simple',
  title: 'Frogger-simple',
  accent: '#ffc94d',
  howTo: defineMessage('Hop to the top and touch nothing. Every crossing adds a lane.'),
  messages: () => import('./locales/index.js'),
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
};
