import { editsOf, fuzz, textsLike } from '../../../testing/fuzz.fixture.js';
import { answersIn, review } from './custom-screen/answers.js';
import { readLevelLink } from './level-link.js';
import { parseLevels, readLevelFile } from './levels/index.js';
import { QUESTIONS, readAnswer } from './questions/index.js';

const errors = ['LevelTextError'];
const LEVELS = 'Mine\nLevel 1: Zoë\n.RR.\n# S S #\n\nLevel: B\nR\t\tR\n';

fuzz('level text', () => textsLike('Level 1:A\nR\tS', ['R\t', 'R\n', 'Level:\n']), {
  read: parseLevels,
  errors,
});

for (const encoding of ['utf8', 'utf16le', 'latin1'] as const) {
  fuzz(`a level file in ${encoding}`, () => editsOf(`\uFEFF${LEVELS}`), {
    read: (text) => readLevelFile(new Blob([Buffer.from(text, encoding)])),
    errors,
  });
}

fuzz('a level link', () => textsLike('bricks=R&title=A&size=1x1', ['%20', 'R-']), {
  read: readLevelLink,
  errors,
});

fuzz('an answer', () => textsLike('+1,500', [',000', 'ﷺ']), {
  read: (answer) => readAnswer(QUESTIONS[2], answer, {}),
});

fuzz("a custom screen's link", () => textsLike('rows=4&ballY=300'), {
  read: (query) => review(answersIn(new URLSearchParams(query)) ?? {}),
});
