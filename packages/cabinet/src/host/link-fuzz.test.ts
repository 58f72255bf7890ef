import { fuzz, textsLike } from '../../../../testing/fuzz.fixture.js';
import { challengeIn } from './link.js';

fuzz('a challenge link', () => textsLike('?challenge=a.b.1.2.C.d', ['#', 'amp;', '%25', '.a']), {
  read: challengeIn,
});
