import { createRun } from '@lilypad-arcade/engine';
import { editsOf, fuzz, textsLike } from '../../../testing/fuzz.fixture.js';
import { answersIn, review } from './custom-screen/answers.js';
import { readLevelLink } from './level-link.js';
import { parseLevels, readLevelFile } from './levels/index.js';
import { lbreakoutLevel } from './levels/lbreakout.fixture.js';
import { QUESTIONS, readAnswer } from './questions/index.js';
import { rules } from './rules/index.js';

const errors = ['LevelTextError'];
const LEVELS = 'Mine\nLevel 1: Zoë\n.RR.\n# S S #\n\nLevel: B\nR\t\tR\n';
const RICH_LEVELS = 'Level: A\nAuthor: Zoë\n*!=\nBonuses:\n5E.\nLevel:\nV\t\t1\nBonuses:\n\t\tD\n';
const LBREAKOUT = `Version: 1.00\n${lbreakoutLevel({ author: 'Zoë' }).repeat(2)}`;

/** Whatever a file is read as must be playable. */
async function playFile(text: string, encoding: BufferEncoding = 'utf8') {
  const rounds = await readLevelFile(new Blob([Buffer.from(text, encoding)]));
  createRun(rules, { options: { rounds } });
}

fuzz('level text', () => textsLike('Level 1:A\nR\tS', ['R\t', 'R\n', 'Level:\n']), {
  read: parseLevels,
  errors,
});

fuzz('level text with bonuses', () => textsLike('Level:\nAuthor:A\n*\t1\nBonuses:\nE\t', ['E\t']), {
  read: parseLevels,
  errors,
});

// Each ~ stands for most of a grid, so that long runs go where the lines differ.
fuzz("a set of LBreakout's", () => textsLike('Level:\nA\n\nBricks:\nd~Bonus:\n+~', ['Level:\n']), {
  read: (text) => playFile(text.replaceAll('~', '\n..............'.repeat(17) + '\n')),
  errors,
});

for (const encoding of ['utf8', 'utf16le', 'latin1'] as const) {
  const files = () =>
    [LEVELS, RICH_LEVELS, LBREAKOUT].flatMap((text) => [...editsOf(`\uFEFF${text}`)]);
  fuzz(`a level file in ${encoding}`, files, { read: (text) => playFile(text, encoding), errors });
}

fuzz('a level link', () => textsLike('bricks=R&title=A&size=1x1', ['%20', 'R-']), {
  read: readLevelLink,
  errors,
});

fuzz('a link with bonuses', () => editsOf('bricks=M-R&bonuses=E-.&author=A&size=1x2x2'), {
  read: readLevelLink,
  errors,
});

fuzz('an answer', () => textsLike('+1,500', [',000', 'ﷺ']), {
  read: (answer) => readAnswer(QUESTIONS[2], answer, {}),
});

fuzz("a custom screen's link", () => textsLike('rows=4&ballY=300'), {
  read: (query) => review(answersIn(new URLSearchParams(query)) ?? {}),
});
