/** The maximum characters in a player's name, counted as a reader sees them, in any script. */
export const MAX_NAME_LENGTH = 20;
/** The maximum UTF-16 code units in a name: room for the longest emoji, but not for endless marks. */
export const MAX_NAME_CODE_UNITS = MAX_NAME_LENGTH * 32;
