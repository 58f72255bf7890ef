const MAX_COLUMNS = 5;
/** The longest title that fits two lines of a sign at full size. */
const SIGN_LETTERS = 15;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Where a machine stands. */
export interface Place {
  offsetLeft: number;
  offsetTop: number;
}

/** How many machines stand in a row of a wide window, so that the rows are about as full. */
export function columnsFor(count: number): number {
  return Math.ceil(count / Math.ceil(count / MAX_COLUMNS));
}

/** How much smaller a long title is set, so that it covers no more of its sign. */
export function signScale(title: string): number {
  return Math.min(1, Math.sqrt(SIGN_LETTERS / title.length));
}

/**
 * The machine that an arrow key leads to, or nothing for another key. Left and right go along the
 * rows, and up and down to the nearest machine of the next row. All of them wrap around.
 */
export function machineTowards(
  places: readonly Place[],
  current: number,
  key: string,
  dir = 'ltr',
): number | undefined {
  const isSideways = key === 'ArrowLeft' || key === 'ArrowRight';
  const step = (STEPS[key] ?? 0) * (isSideways && dir === 'rtl' ? -1 : 1);
  const from = places[current];
  if (!step) return undefined;
  if (!from) return 0;
  const rows = [...new Set(places.map(({ offsetTop }) => offsetTop))];
  if (rows.length === 1 || isSideways) return (current + step + places.length) % places.length;

  const row = rows.at((rows.indexOf(from.offsetTop) + step) % rows.length);
  // In a row that is shifted by half a machine, up undoes down.
  const distances = places.map(({ offsetLeft, offsetTop }) =>
    offsetTop === row ? Math.abs(offsetLeft - from.offsetLeft + 2 * step) : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}
