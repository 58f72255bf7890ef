import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { nextTask } from './next-task.js';
import { refusal, type StorageError } from './storage-error.js';

/** What a backup calls itself. */
export const FORMAT = 'lilypad-arcade-backup';

/** No 50 MB of real records has as many, and parsing more could use up a tab's memory. */
export const MAX_VALUES = 5_000_000;
/** Storing and exporting a value both recurse, so one much deeper could never leave again. */
const MAX_DEPTH = 200;

/** The JSON in a backup file, which is in UTF-8 or UTF-16. */
export async function readJson(file: Blob): Promise<unknown> {
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    const message = 'The file cannot be read. It may have been moved or changed.';
    throw refusal({ code: 'unreadable' }, message, { cause });
  });
  const text = decode(bytes);
  if (text.trim() === '') throw refusal({ code: 'empty' }, 'The file is empty.');
  await nextTask();
  const { unclosed } = checkExtent(text);
  await nextTask();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw syntaxError(text, unclosed, { cause });
  }
}

function syntaxError(text: string, unclosed: boolean, options: ErrorOptions): StorageError {
  if (!text.includes(`"${FORMAT}"`)) {
    return refusal(
      { code: 'not-json' },
      'The file is not an arcade backup: it is not complete JSON in UTF-8.',
      options,
    );
  }
  return unclosed
    ? refusal(
        { code: 'cut-off' },
        'The backup is cut off, or has lost a bracket or a quotation mark.',
        options,
      )
    : refusal(
        { code: 'bad-json' },
        'The backup is damaged: it is no longer valid JSON. An edit may have left a stray comma, a comment or other text in it.',
        options,
      );
}

function decode(bytes: ArrayBuffer): string {
  try {
    // As a stream, a file that ends inside a character is cut off, not in a wrong encoding.
    return new TextDecoder(getBOMEncoding(bytes) ?? undefined, { fatal: true }).decode(bytes, {
      stream: true,
    });
  } catch (cause) {
    throw refusal(
      { code: 'not-utf-8' },
      'The file is not UTF-8 text. If it is a backup, it was saved in an encoding such as Windows-1252 ("ANSI"), which would garble its names. Save it as UTF-8.',
      { cause },
    );
  }
}

/** `JSON.parse` has no limits of its own, so the brackets and commas are counted first. */
function checkExtent(json: string): { unclosed: boolean } {
  const { values, maxDepth, unclosed } = measureJson(json);
  if (maxDepth > MAX_DEPTH) {
    throw refusal(
      { code: 'too-deep', limit: MAX_DEPTH },
      `The file is nested over ${MAX_DEPTH} deep, as no backup is.`,
    );
  }
  if (values > MAX_VALUES) {
    throw refusal(
      { code: 'too-many-values', limit: MAX_VALUES },
      'The file is too large: it has over 5,000,000 values.',
    );
  }
  return { unclosed };
}

/** Counts the values and the nesting of JSON, without parsing it. */
export function measureJson(json: string): { values: number; maxDepth: number; unclosed: boolean } {
  let values = 0;
  let depth = 0;
  let maxDepth = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === ',') values++;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      values++;
      maxDepth = Math.max(maxDepth, ++depth);
    }
  }
  return { values, maxDepth, unclosed: depth > 0 };
}
