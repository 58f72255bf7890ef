import type { Messages } from '@lilypad-arcade/cabinet/localize';

/** The colours and the font of an arcade's pages and cabinets. Colours are opaque sRGB, as in CSS. */
export interface Theme {
  /** The name, links and buttons. Dark text must be readable on it. On a dark background, games keep their own. */
  accent?: string;
  /** Behind everything. It is also the colour of the browser's bars and the splash screen. */
  background?: string;
  /** Cards and menus. The default is a shade of the background. */
  panel?: string;
  /** The default is light on a dark background, and dark on a light one. */
  text?: string;
  /** A CSS `font-family`, such as `Georgia, serif`. Headings keep the arcade's own capitals. */
  font?: string;
}

/** All that makes one arcade differ from another. Paths start from Vite's `root`. */
export interface ArcadeConfig {
  /**
   * Names the players' data in the browser, so it must stay the same, and differ from that of any other
   * arcade on the origin. Up to 40 small letters, digits and hyphens.
   */
  id: string;
  /** In the header, each page's title and the installed app. Up to 40 characters. */
  name: string;
  /** Under the installed app's icon. Up to 40 characters; the default is `name`. */
  shortName?: string;
  /** For search engines and the installed app. Up to 300 characters. */
  description?: string;
  /** A line at the foot of each page. Up to 300 characters. */
  footer?: string;
  /** What the page at an unknown address says. Up to 300 characters. */
  notFound?: string;
  /** The path of an SVG, PNG, JPEG or WebP file. The app's icons are made from it. */
  logo: string;
  /** The default is a night blue. */
  theme?: Theme;
  /** The `https:` or `http:` address of a server with shared score tables. It must allow the site's origin. */
  server?: string;
  /**
   * Translations by language tag, which replace any message or bring a language. `footer` and
   * `notFound` are looked up in them too. A player downloads only the language that is shown.
   */
  messages?: Messages;
  /** From 1 to 20 modules that each export a `manifest`, as an `import` would name them. */
  games: readonly string[];
}
