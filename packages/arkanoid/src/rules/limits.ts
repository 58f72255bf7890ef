/** The most rows in a level. */
export const MAX_ROWS = 18;
/** The most columns in a level. */
export const MAX_COLUMNS = 26;
/** The most levels in a set. */
export const MAX_LEVELS = 1000;
/** The most characters in a level's name. */
export const MAX_NAME_LENGTH = 40;
