/** A run that cannot be read from its link, file, device or server. Word it for players by its `code`. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  /** A `missing` run is not there, while an `unavailable` one may be had on another try. */
  readonly code: 'damaged' | 'too-long' | 'too-new' | 'not-a-replay' | 'missing' | 'unavailable';

  constructor(code: ReplayError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Throws if something is longer than its limit. */
export function checkLength(length: number, max: number, unit: string): void {
  if (length <= max) return;
  throw new ReplayError(
    'too-long',
    `This replay is too long: it has ${length} ${unit}, and the limit is ${max}.`,
  );
}
