import type { GameManifest } from '@lilypad-arcade/cabinet';

export const manifest: GameManifest = {
  id: 'my-game',
  title: 'My Game',
  accent: '#ffd76a',
  howTo: 'Move the basket, and catch every star.',
  define: () => import('./define.js'),
  loadBot: () => import('./bot.js'),
};
