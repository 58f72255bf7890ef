/** What sets a run apart from the others of its mode. */
export interface TableVariant {
  /** Some of it was played below full speed. */
  slowed?: boolean;
}

/** The `mode` under which storage keeps the scores of such runs, such as `arcade:slowed`. */
export function scoreTable(mode: string, { slowed }: TableVariant): string {
  return slowed ? `${mode}:slowed` : mode;
}
