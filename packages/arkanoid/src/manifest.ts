import type { GameManifest } from '@lilypad-arcade/cabinet';

/** Arkanoid, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'arkanoid',
  title: 'Arkanoid',
  accent: '#ff6fb5',
  howTo: 'Keep the ball in play, aim with the paddle, and break every brick.',
  define: () => import('./define.js'),
  loadBot: () => import('./bot/index.js'),
  extensions: [
    () => import('./custom-screen/index.js'),
    () => import('./shared-level.js'),
    () => import('./library/extension.js'),
  ],
  loadEditor: () => import('./editor/index.js'),
  loadLibrary: () => import('./library/index.js'),
};
