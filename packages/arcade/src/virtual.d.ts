// The plugin writes these from the arcade's config. They are apart because a game's link needs only the first.

declare module 'virtual:arcade/games' {
  import type { GameManifest } from '@lilypad-arcade/cabinet';
  export const GAMES: readonly GameManifest[];
}

declare module 'virtual:arcade/site' {
  export const SITE: { name: string; logo: string; footer?: string; notFound?: string };
}
