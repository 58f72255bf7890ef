import { arcade } from '@lilypad-arcade/arcade/vite';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [
    arcade({
      name: 'Lilypad Arcade',
      shortName: 'Lilypad',
      description:
        'Three arcade games for any browser: hop the traffic, cross the river, break the wall.',
      footer: 'Free and open source. Not affiliated with the owners of Frogger or Arkanoid.',
      notFound: 'You hopped, and there was no lily pad. The games are one hop back.',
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
