/** The maximum rows in a level. */
export const MAX_ROWS = 18;
/** The maximum columns in a level. */
export const MAX_COLUMNS = 26;
/** The maximum levels in a set. */
export const MAX_LEVELS = 1000;
/** The maximum characters in a level's name. */
export const MAX_NAME_LENGTH = 40;
/** The maximum characters in the name of a level's author. */
export const MAX_AUTHOR_LENGTH = 40;
