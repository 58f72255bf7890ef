/** The Vite plugin of an arcade defines it. */
declare const __ARCADE_ID__: string | undefined;

/** The database that is opened without a `name`: an arcade's `id`, and elsewhere `lilypad-arcade`. */
export const DEFAULT_STORAGE_NAME: string =
  typeof __ARCADE_ID__ === 'string' ? __ARCADE_ID__ : 'lilypad-arcade';
