import { createInterface } from 'node:readline';
import {
  promptFor,
  QUESTIONS,
  readAnswer,
  type Question,
  type ScreenValues,
} from '@lilypad-arcade/arkanoid/questions';
import { UsageError } from './usage.js';

/** Asks for a custom screen on standard input, repeating each question until its answer is right. */
export async function askForScreen(): Promise<ScreenValues> {
  const { stdin, stdout } = process;
  const reader = createInterface({ input: stdin, crlfDelay: Infinity });
  // Unlike `question`, the iterator keeps piped lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  const values: Partial<ScreenValues> = {};

  async function ask(question: Question): Promise<number> {
    for (;;) {
      stdout.write(`${promptFor(question, values)}: `);
      const line = await lines.next();
      // A terminal has already echoed the end of the line.
      if (line.done || !stdin.isTTY) stdout.write('\n');
      if (line.done) {
        throw new UsageError(
          `The input ended before "${question.label}" was answered. A screen needs ${QUESTIONS.length} answers, one to a line.`,
        );
      }
      const verdict = readAnswer(question, line.value, values);
      if ('value' in verdict) return verdict.value;
      console.log(`  ${verdict.problem}`);
    }
  }

  console.log(
    'A custom Arkanoid screen. Positions are centres, from the top left of the game region.',
  );
  try {
    for (const question of QUESTIONS) values[question.name] = await ask(question);
  } finally {
    reader.close();
  }
  return values as ScreenValues;
}
