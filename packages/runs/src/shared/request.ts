import * as v from 'valibot';
import { ANSWERS } from './answers.js';
import { ScoreServerError } from './server-error.js';

/** A long run may have to wait its turn, and then be played. */
const POST_TIMEOUT_MS = 120_000;
const TIMEOUT_MS = 15_000;

export interface RequestDetails {
  method?: 'POST' | 'PATCH' | 'DELETE';
  key?: string;
  body?: object;
}

/** Makes one request, and gives its answer if that fits the schema. Else it throws a `ScoreServerError`. */
export async function request<Answer>(
  url: string,
  schema: v.GenericSchema<unknown, Answer>,
  { method, key, body }: RequestDetails = {},
): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: {
      ...(key && { Authorization: `Bearer ${key}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    // A redirect would turn a post into a GET, or take it where the player did not agree to.
    redirect: 'error',
    signal: AbortSignal.timeout(method === 'POST' ? POST_TIMEOUT_MS : TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new ScoreServerError('unreachable', `${url} could not be reached.`, { cause });
  });
  const { ok, status, headers } = response;
  const json: unknown = await response.json().catch(() => undefined);
  const answer = v.safeParse(schema, json);
  if (ok && answer.success) return answer.output;

  const { code, message } = v.is(ANSWERS.error, json)
    ? json
    : { code: 'bad-answer', message: `${url} gave no valid answer (status ${status}).` };
  const seconds = Number(headers.get('Retry-After'));
  throw new ScoreServerError(code, message, {
    status,
    retryAfterMs: seconds > 0 ? seconds * 1000 : undefined,
  });
}
