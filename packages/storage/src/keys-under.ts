/** The compound keys whose first part is `first`. An array sorts after any other second part. */
export function keysUnder(first: string): IDBKeyRange {
  return IDBKeyRange.bound([first], [first, []]);
}
