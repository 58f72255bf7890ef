import { arcade } from '@lilypad-arcade/arcade/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    arcade({
      name: 'My Game Arcade',
      logo: './src/star.svg',
      theme: { accent: '#ffd76a', background: '#140f2b' },
      // Add a game with one line, such as '@lilypad-arcade/arkanoid/manifest'.
      games: ['./src/manifest.ts'],
    }),
  ],
});
