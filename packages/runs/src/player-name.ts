import { MAX_NAME_LENGTH } from '@lilypad-arcade/storage';

/** The name of a player who has given none. */
export const UNNAMED = 'Player';

/** As much of a name as can be stored, never cut inside a character. */
export function fitName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    .slice(0, MAX_NAME_LENGTH)
    .join('');
}
