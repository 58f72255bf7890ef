import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { serveStatic } from 'hono/serve-static';
import { readCompressedCopy } from './compressed-copy.js';
import { taggedPage } from './page.js';

/** The bundler puts a hash of its content in the name of each file here. */
const HASHED_FOLDER = '/assets/';
/** What Hono adds to a file's name, to look for a compressed copy. */
const ENCODINGS = ['.br', '.zst', '.gz'];
/** A link to the site whose `#` was escaped, or that has punctuation after it, never reaches the page. */
const MANGLED_LINK = /^\/(?:index\.html)?(?:%23(.*)|[.,;:!)\]'*]+)$/;

/** Serves a site and its API. Files are looked up for each request, so a rebuild needs no restart. */
export function createSite(root: string, api = new Hono()): Hono {
  const pageFile = join(root, 'index.html');
  const readPage = taggedPage(pageFile);
  async function read(path: string, requested: string): Promise<Buffer | undefined> {
    if (path.startsWith(pageFile)) return readPage(path.slice(pageFile.length));
    const extension = extname(path);
    const isCopy = ENCODINGS.includes(extension) && !requested.endsWith(extension);
    return isCopy ? readCompressedCopy(path) : readFile(path);
  }

  return new Hono()
    .route('/', api)
    .get(
      '*',
      etag(),
      // The files are small, so each is read and sent whole, and `Range` is ignored, as HTTP allows.
      // The streaming `serveStatic` of @hono/node-server answers many ranges with the wrong bytes.
      serveStatic({
        root,
        join,
        precompressed: true,
        rewriteRequestPath: (path) => path.replace(/\/$/, '/index.html'),
        getContent: (path, context) =>
          read(path, context.req.path).then(
            (file) => (file as Buffer<ArrayBuffer> | undefined) ?? null,
            () => null,
          ),
        onFound(_path, context) {
          const hashed = context.req.path.startsWith(HASHED_FOLDER);
          context.header('Cache-Control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
          // Hono says so only of a compressed answer, but a cache must know it of the plain one too.
          context.header('Vary', 'Accept-Encoding');
        },
      }),
    )
    .notFound((context) => {
      const { pathname, search } = new URL(context.req.url);
      const [mangled, hash = ''] = MANGLED_LINK.exec(pathname) ?? [];
      return mangled
        ? context.redirect(`/${hash && `#${hash}${search}`}`)
        : context.text('404 Not Found', 404);
    });
}
