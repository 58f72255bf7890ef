/** Stands in for a call. `proceed` makes the real one. `given` is the arguments, if it has `new`. */
type Interceptor = (proceed: () => unknown, given?: unknown[]) => unknown;

/**
 * Routes the calls of a global function, such as `Date.now`, through `interceptor`, and returns what
 * undoes that. A function that this platform lacks is passed over.
 */
export function intercept(path: string, interceptor: Interceptor): () => void {
  const names = path.split('.');
  const key = names.pop() as string;
  // oxlint-disable-next-line no-restricted-globals -- This is how their use in rules is found.
  let owner: object = globalThis;
  for (const name of names) owner = Object(Reflect.get(owner, name)) as object;
  const original: unknown = Reflect.get(owner, key);
  if (typeof original !== 'function') return () => {};

  // A proxy keeps the function's own members, which `instanceof Date` and fake timers need.
  const value = new Proxy(original, {
    apply: (target, self, given) =>
      interceptor(() => Reflect.apply(target, self, given) as unknown),
    construct: (target, given, subclass) =>
      interceptor(() => Reflect.construct(target, given, subclass) as unknown, given) as object,
  });
  const before = Object.getOwnPropertyDescriptor(owner, key);
  Reflect.defineProperty(owner, key, { value, configurable: true, writable: true });
  return () => {
    if (before) Reflect.defineProperty(owner, key, before);
    else Reflect.deleteProperty(owner, key);
  };
}
