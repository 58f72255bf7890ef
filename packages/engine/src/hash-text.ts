// Browsers and Node have it, but this package is compiled without the types of either.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The 32-bit FNV-1a hash of a text's UTF-8. It finds damage, and is no protection against a cheat. */
export function hashText(text: string): number {
  let hash = 0x811c_9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x0100_0193);
  return hash >>> 0;
}
