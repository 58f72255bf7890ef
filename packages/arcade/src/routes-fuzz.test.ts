import { fuzz, textsLike } from '../../../testing/fuzz.fixture.js';
import { readRoute } from './routes.fixture.js';

fuzz('a route', () => textsLike('#/play/arkanoid?seed=1', ['/', '#', '&_', '%20']), {
  read: readRoute,
});
