import { parseRoute } from './routes.js';

const GAMES = ['frogger-classic', 'arkanoid'].map((id) => ({
  id,
  title: id,
  accent: 'gold',
  howTo: 'Play.',
  define: async () => {},
}));

export const readRoute = (hash: string) => parseRoute(hash, GAMES);
