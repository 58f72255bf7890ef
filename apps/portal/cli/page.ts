import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** Tells the page that there is a server to ask. A static host's page has no such tag. */
const SERVER_TAG = '<meta name="arcade-server" content="./">';
const CHARSET = /<meta charset=[^>]*>/;

type Forms = Partial<Record<string, Buffer>>;

/**
 * Reads a built page with the server's tag added, as it is or as its `.br` or `.gz`.
 * The build's own compressed copies lack the tag, so these are made here, once for each build.
 */
export function taggedPage(file: string): (extension: string) => Promise<Buffer | undefined> {
  let cached: { source: string; forms: Promise<Forms> } | undefined;
  return async (extension) => {
    const source = await readFile(file, 'utf8');
    if (cached?.source !== source) cached = { source, forms: formsOf(source) };
    return (await cached.forms)[extension];
  };
}

async function formsOf(source: string): Promise<Forms> {
  const page = Buffer.from(source.replace(CHARSET, (charset) => charset + SERVER_TAG));
  const [br, gz] = await Promise.all([
    promisify(brotliCompress)(page),
    promisify(gzip)(page, { level: 9 }),
  ]);
  return { '': page, '.br': br, '.gz': gz };
}
