import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { checkExtent, FORMAT } from './backup-format.js';
import { measureJson } from './measure-json.js';
import { nextTask } from './next-task.js';
import { refusal, type StorageError } from './storage-error.js';

const SLICE_CHARACTERS = 1_000_000;

/** The JSON in a backup file, which is in UTF-8 or UTF-16. */
export async function readJson(file: Blob): Promise<unknown> {
  const bytes = await file.arrayBuffer().catch((cause: unknown) => {
    const message = 'The file cannot be read. It may have been moved or changed.';
    throw refusal({ code: 'unreadable' }, message, { cause });
  });
  const text = decode(bytes);
  if (text.trim() === '') throw refusal({ code: 'empty' }, 'The file is empty.');
  // `JSON.parse` has no limits of its own, so the brackets and commas are counted first.
  let extent = measureJson('');
  while (extent.index < text.length) {
    await nextTask();
    extent = measureJson(text, extent, SLICE_CHARACTERS);
    checkExtent(extent.values, extent.maxDepth);
  }
  await nextTask();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw syntaxError(text, extent.depth > 0, { cause });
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
