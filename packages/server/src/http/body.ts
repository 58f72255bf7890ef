import type { ReadableStream as NodeReadableStream } from 'node:stream/web';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Refusal } from '../refusal.js';

/** Reads a request's body. `reserve` hears of bytes before they are kept, and may throw. */
export async function readBody(
  context: Context,
  reserve: (bytes: number) => void,
): Promise<Uint8Array> {
  const declared = Number(context.req.header('content-length'));
  let reserved = declared > 0 ? declared : 0;
  reserve(reserved);
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of chunksOf(context)) {
      length += chunk.length;
      if (length > reserved) reserve(length - reserved);
      reserved = Math.max(reserved, length);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('bad-request', 'The body was cut off.');
  }
  return Buffer.concat(chunks);
}

/** Stopping early leaves the connection open, so that the refusal can be sent. */
function chunksOf(context: Context): AsyncIterable<Uint8Array> | [] {
  // Node's own stream costs a fraction of the web stream that is made from it.
  const incoming = (context.env as Partial<HttpBindings> | undefined)?.incoming;
  if (incoming?.readable) return incoming.iterator({ destroyOnReturn: false });
  const body = context.req.raw.body as NodeReadableStream<Uint8Array> | null;
  return body?.values({ preventCancel: true }) ?? [];
}
