import { arcade } from '@lilypad-arcade/arcade/vite';
import { defineConfig } from 'vite';

const FOOTER = 'Not affiliated with the owners of Asteroids or Arkanoid.';

export default defineConfig({
  plugins: [
    arcade({
      id: 'comet-club',
      name: 'Comet Club',
      description: 'Geode Drift, Snake and Arkanoid, in your browser.',
      footer: FOOTER,
      // Model-translated.
      messages: {
        de: { [FOOTER]: 'Nicht mit den Inhabern von Asteroids oder Arkanoid verbunden.' },
        es: { [FOOTER]: 'Sin relación con los propietarios de Asteroids o Arkanoid.' },
        fr: { [FOOTER]: 'Sans lien avec les propriétaires d’Asteroids ou d’Arkanoid.' },
        ja: { [FOOTER]: 'AsteroidsおよびArkanoidの権利者とは関係ありません。' },
      },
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
