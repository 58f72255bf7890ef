/** Describes the first value that JSON would change, as in `.state.x is NaN`. */
export function findNonJson(value: unknown): string | undefined {
  if (Object.is(value, -0)) return ' is -0, which JSON stores as 0';
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value !== 'object') return ` is of type ${typeof value}`;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
    return ' is not a plain object';
  }
  // An array's own `entries` also visits its holes, which JSON fills with null.
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const fault = findNonJson(inner);
    if (fault) return `.${key}${fault}`;
  }
  return undefined;
}
