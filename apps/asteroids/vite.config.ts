import { arcade } from '@lilypad-arcade/arcade/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    arcade({
      name: 'Comet Club',
      description: 'Geode Drift, Snake and Arkanoid, in your browser.',
      footer: 'Not affiliated with the owners of Asteroids or Arkanoid.',
      logo: './logo.svg',
      theme: { accent: '#ffb45e', background: '#1c0814', font: 'Trebuchet MS, sans-serif' },
      games: [
        './src/manifest.ts',
        '@lilypad-arcade/snake/manifest',
        '@lilypad-arcade/arkanoid/manifest',
      ],
    }),
  ],
});
