import { createReadStream } from 'node:fs';

/** Several times the largest post. `readline` has no limit, and would hold any wrong file whole. */
const MAX_LINE_LENGTH = 64_000_000;

/** The lines of a UTF-8 file. Bytes of another encoding throw, since they would garble a name. */
export async function* readLines(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let unfinished = '';
  for await (const bytes of createReadStream(file) as AsyncIterable<Buffer>) {
    const lines = decode(decoder, bytes).split('\n');
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      throw new Error(`It has a line of over ${MAX_LINE_LENGTH} characters.`);
    }
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  if (unfinished) yield unfinished;
}

function decode(decoder: InstanceType<typeof TextDecoder>, bytes: Buffer): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch (cause) {
    throw new Error('It is not UTF-8 text, as an export is.', { cause });
  }
}
