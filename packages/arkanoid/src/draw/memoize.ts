import type { Sprite } from '@lilypad-arcade/cabinet/drawing';

/** Wraps a maker of sprites, so that each set of arguments is made, and so painted, only once. */
export function memoize<
  Key extends (string | number | boolean | null | undefined)[],
  Made extends Sprite | undefined = Sprite,
>(make: (...key: Key) => Made): (...key: Key) => Made {
  const sprites = new Map<string, Made>();
  return (...key) => {
    const name = key.join();
    const sprite = sprites.get(name) ?? make(...key);
    sprites.set(name, sprite);
    return sprite;
  };
}
