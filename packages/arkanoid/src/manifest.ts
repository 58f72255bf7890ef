import type { GameManifest } from '@lilypad-arcade/cabinet';
import { defineMessage } from '@lilypad-arcade/cabinet/localize';

/** Arkanoid, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'arkanoid',
  title: 'Arkanoid',
  accent: '#ff6fb5',
  howTo: defineMessage('Keep the ball in play, aim with the paddle, and break every brick.'),
  messages: () => import('./locales/index.js'),
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
  extensions: [() => import('./custom-screen/index.js'), () => import('./linked-levels.js')],
  loadEditor: () => import('./editor/index.js'),
  loadLibrary: () => import('./library/index.js'),
};
