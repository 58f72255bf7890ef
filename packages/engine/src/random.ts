/** A seeded random generator. It gives the same numbers in every JavaScript engine. */
export interface Random {
  /** The generator's whole state: `createRandom(state)` carries on from here. */
  readonly state: number;
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A number from `min` up to, but not including, `max`. */
  between(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  /** One of the items, each as likely as any other. */
  pick<Item>(items: readonly Item[]): Item;
}

/** The largest seed. */
export const MAX_SEED = 0xffff_ffff;

/** Makes a generator from a whole number between 0 and `MAX_SEED`. */
export function createRandom(seed: number): Random {
  let state = seed >>> 0;

  // SplitMix32: a counter through an integer hash, so that neighbouring seeds look unrelated.
  const next = (): number => {
    state = (state + 0x9e37_79b9) >>> 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0_aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / (MAX_SEED + 1);
  };
  const integer = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));

  return {
    get state(): number {
      return state;
    },
    next,
    integer,
    between: (min, max) => min + next() * (max - min),
    chance: (probability) => next() < probability,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
      return items[integer(0, items.length - 1)] as Item;
    },
  };
}
