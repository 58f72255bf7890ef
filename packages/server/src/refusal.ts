/** The HTTP status of each code. */
export const STATUS = {
  'bad-request': 400,
  'bad-name': 400,
  'bad-day': 400,
  'bad-key': 401,
  'not-yours': 403,
  'other-origin': 403,
  'not-found': 404,
  copy: 409,
  'too-large': 413,
  damaged: 422,
  'too-long': 422,
  'too-slow': 422,
  'other-game': 422,
  'other-version': 422,
  unranked: 422,
  unfinished: 422,
  'wrong-seed': 422,
  unplayable: 422,
  'too-early': 425,
  'newer-version': 425,
  'rate-limited': 429,
  internal: 500,
  busy: 503,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUS;

/** Why a request is not carried out, in words that are safe to send back. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly retryAfterSeconds: number;

  constructor(code: RefusalCode, message: string, retryAfterSeconds = 5) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}
