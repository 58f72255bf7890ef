// The plugin writes these from the arcade's config. They are apart because a game's link needs nothing of `site`.

declare module 'virtual:arcade/games' {
  import type { GameManifest } from '@lilypad-arcade/cabinet';
  export const GAMES: readonly GameManifest[];
}

declare module 'virtual:arcade/site' {
  export const SITE: { name: string; logo: string; footer?: string; notFound?: string };
}

declare module 'virtual:arcade/messages' {
  import type { MessageSource } from '@lilypad-arcade/cabinet/localize';
  export const MESSAGES: readonly MessageSource[];
}
