import type { Context, ErrorHandler } from 'hono';
import { DatabaseError } from '../database/database-error.js';
import { Refusal, STATUS } from '../refusal.js';

/** While the database is away every request fails, and the log need not say so each time. */
const QUIET_MS = 10_000;

/** Answers each error as `{ code, message }`. What is not a refusal goes only to the log. */
export function answerErrors(log: (error: unknown) => void): ErrorHandler {
  let loggedAtMs = -Infinity;
  return (error, context) => {
    if (error instanceof Refusal) return answer(context, error);
    if (!(error instanceof DatabaseError)) {
      log(error);
      return answer(context, new Refusal('internal', 'The server failed.'));
    }
    if (Date.now() - loggedAtMs > QUIET_MS) {
      loggedAtMs = Date.now();
      log(error);
    }
    return answer(context, new Refusal('unavailable', 'The database is away. Try again shortly.'));
  };
}

function answer(context: Context, { code, message, retryAfterSeconds }: Refusal): Response {
  const status = STATUS[code];
  if (status === 429 || status === 503) context.header('Retry-After', String(retryAfterSeconds));
  if (status === 401) context.header('WWW-Authenticate', 'Bearer');
  return context.json({ code, message }, status);
}
