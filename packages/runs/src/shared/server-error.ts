/** A request to a score server that did not succeed. Word it for players by its `code`. */
export class ScoreServerError extends Error {
  override name = 'ScoreServerError';
  /** The server's own code, or else `unreachable` or `bad-answer`. */
  readonly code: string;
  /** The HTTP status, or 0 without an answer. */
  readonly status: number;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number | undefined;

  constructor(
    code: string,
    message: string,
    details: { status?: number; retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(message, { cause: details.cause });
    this.code = code;
    this.status = details.status ?? 0;
    this.retryAfterMs = details.retryAfterMs;
  }

  /** Whether the server would refuse the same request again. What a proxy says in its place is not final. */
  get final(): boolean {
    if (this.code === 'bad-answer') return false;
    return this.status >= 400 && this.status < 500 && ![408, 425, 429].includes(this.status);
  }
}
