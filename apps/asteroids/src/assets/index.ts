import { image, sample, spriteSheet } from '@lilypad-arcade/cabinet/assets';

const square = (side: number): { width: number; height: number } => ({ width: side, height: side });

export const nebula = image(new URL('./nebula.png', import.meta.url), square(720));
export const planet = image(new URL('./planet.svg', import.meta.url), square(520));
export const ship = image(new URL('./ship.svg', import.meta.url), square(52));
export const saucer = image(new URL('./saucer.svg', import.meta.url), square(64));
/** A row for each size of rock, and a column for each mineral. */
export const geodes = spriteSheet(new URL('./geodes.svg', import.meta.url), {
  columns: 3,
  rows: 3,
  ...square(120),
});
export const blast = spriteSheet(new URL('./blast.png', import.meta.url), {
  columns: 4,
  rows: 3,
  ...square(150),
});
export const crack = sample(new URL('./crack.wav', import.meta.url));
export const boom = sample(new URL('./boom.wav', import.meta.url));

/** Every file of the game. The cabinet loads them before play. */
export const assets = [nebula, planet, ship, saucer, geodes, blast, crack, boom];
