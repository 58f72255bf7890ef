/** A new id for a run or a level. Unlike `crypto.randomUUID`, it works on plain HTTP too. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}
