import { arcade } from '@lilypad-arcade/arcade/vite';
import { msg } from '@lit/localize';
import { defaultClientConditions, defineConfig } from 'vite';
import { messages } from './src/locales/index.js';

export default defineConfig({
  plugins: [
    arcade({
      id: 'lilypad-arcade',
      name: 'Lilypad Arcade',
      shortName: 'Lilypad',
      description:
        'Three arcade games for any browser: hop the traffic, cross the river, break the wall.',
      // Here `msg` only marks the English for translators. The page looks it up in `messages`.
      footer: msg('Free and open source. Not affiliated with the owners of Frogger or Arkanoid.'),
      notFound: msg('You hopped, and there was no lily pad. The games are one hop back.'),
      messages,
      logo: './public/icon.svg',
      games: [
        '@lilypad-arcade/frogger-simple/manifest',
        '@lilypad-arcade/frogger-classic/manifest',
        '@lilypad-arcade/arkanoid/manifest',
      ],
    }),
  ],
  // Workspace packages are read as source, so an edit in any of them reloads the page.
  resolve: { conditions: ['lilypad-source', ...defaultClientConditions] },
});
