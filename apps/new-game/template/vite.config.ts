import { arcade } from '@lilypad-arcade/arcade/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    arcade({
      // It names the players' data in the browser, so keep it once the site is public.
      id: 'my-game-hall',
      name: 'My Game Arcade',
      logo: './src/star.svg',
      theme: { accent: '#ffd76a', background: '#140f2b' },
      // Add a game with one line, such as '@lilypad-arcade/arkanoid/manifest'.
      games: ['./src/manifest.ts'],
    }),
  ],
});
