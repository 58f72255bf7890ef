import type { GameManifest } from '@lilypad-arcade/cabinet';

/** Snake, as an arcade lists it. */
export const manifest: GameManifest = {
  id: 'snake',
  title: 'Snake',
  accent: '#4fd8ff',
  howTo: 'Eat apples. Keep clear of the walls and of yourself.',
  define: () => import('../src/main.js'),
  loadBot: () => import('./bot.js'),
};
