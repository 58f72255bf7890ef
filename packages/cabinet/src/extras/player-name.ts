/** As storage counts them: characters as a reader sees them, and a cap on what those are made of. */
const MAX_NAME_LENGTH = 20;
export const MAX_NAME_UNITS = MAX_NAME_LENGTH * 32;

/** The name of a player who has given none. */
export const UNNAMED = 'Player';

/** As much of a name as can be stored, never cut inside a character. */
export function fitName(name: string): string {
  return Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    .slice(0, MAX_NAME_LENGTH)
    .join('');
}
