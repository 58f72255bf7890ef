/** Whether two plain values are equal throughout. A key set to `undefined` counts as left out. */
export function sameJson(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!isObject(first) || !isObject(second)) return false;
  return (
    Array.isArray(first) === Array.isArray(second) &&
    Object.keys({ ...first, ...second }).every((key) => sameJson(first[key], second[key]))
  );
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
