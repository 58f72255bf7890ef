import { createHash } from 'node:crypto';

/** A function of the geometry package, and its arguments as plain JSON. */
export type Call = [name: string, ...given: unknown[]];

/** The hash of the results of `pinnedCalls`. Recorded runs rely on them, so it must never change. */
export const PINNED_HASH = '35fd53b6eea98eab7eeabe79649790e29f32b98a784b7beba2166b33afa4c097';

/** The same calls every time, with numbers from a millionth to a million million. */
export function pinnedCalls(): Call[] {
  let state = 1;
  const next = (): number => (state = (state * 48_271) % 2_147_483_647) / 1_073_741_823 - 1;
  const world = { width: 800, height: 600 };
  return [1e-6, 1, 7, 1000, 1e8, 1e12].flatMap((size) =>
    Array.from({ length: 200 }, (): Call[] => {
      const angle = next() * size;
      const first = { x: next() * size, y: next() * size };
      const second = { x: next() * 1000, y: next() * 1000 };
      return [
        ...['sin', 'cos', 'atan', 'wrapAngle'].map((name): Call => [name, angle]),
        ...['length', 'normalize', 'angleOf'].map((name): Call => [name, first]),
        ...['dot', 'cross', 'distance'].map((name): Call => [name, first, second]),
        ['atan2', first.y, second.x],
        ['rotate', second, angle],
        ['fromAngle', angle, second.x],
        ['limitLength', first, 5],
        ['wrap', angle, -0.3, 11],
        ['wrapPoint', first, world],
        ['wrappedOffset', first, second, world],
        ['wrappedDistance', first, second, world],
      ];
    }).flat(),
  );
}

/** JSON writes a number with enough digits to tell it from every other. */
export function hashOf(results: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(results)).digest('hex');
}
