import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip } from 'node:zlib';

const UNPACKERS: Partial<Record<string, (packed: Buffer) => Promise<Buffer>>> = {
  '.br': promisify(brotliDecompress),
  '.gz': promisify(gunzip),
};

/**
 * Reads the `.br` or `.gz` beside a file, unless that file has been edited since. Their dates cannot
 * tell, since installing or copying a site writes its files in any order.
 */
export async function readCompressedCopy(path: string): Promise<Buffer | undefined> {
  const extension = extname(path);
  const [copy, file] = await Promise.all([
    readFile(path),
    readFile(path.slice(0, -extension.length)),
  ]);
  return (await UNPACKERS[extension]?.(copy))?.equals(file) ? copy : undefined;
}
