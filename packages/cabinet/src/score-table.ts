/** What sets a run apart from the others of its mode. */
export interface TableVariant {
  /** Some of it was played below full speed. */
  slowed?: boolean;
  /** It is the daily challenge of this UTC date. */
  day?: string;
}

/** The `mode` under which storage keeps such runs, as in `arcade:daily:2027-03-14:slowed`. */
export function scoreTable(mode: string, { slowed, day }: TableVariant): string {
  return `${mode}${day ? `:daily:${day}` : ''}${slowed ? ':slowed' : ''}`;
}

/** Today's date in UTC, as in `2027-03-14`. The daily challenge changes with it. */
export function utcDay(): string {
  return new Date().toISOString().slice(0, 10);
}
