import type { Random } from '@lilypad-arcade/engine';

/** The items in a random order, or only the first `count` of that order. */
export function shuffled<Item>(items: readonly Item[], random: Random, count?: number): Item[] {
  const rest = [...items];
  return items.slice(0, count).flatMap(() => rest.splice(random.integer(0, rest.length - 1), 1));
}
