import type { CheckedConfig } from './check-config.js';
import { APPLE_ICON, logoFileOf } from './icons.js';

/** The address of the arcade's code in the page. */
export const MAIN_SCRIPT = '/@arcade/main';

/** The site's one page. Scripts read the name from its title, so that it is escaped only here. */
export function pageOf({ name, description, logo, theme, server }: CheckedConfig): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <meta name="color-scheme" content="${theme.scheme}">
    <meta name="theme-color" content="${theme.background}">
    ${description ? `<meta name="description" content="${escape(description)}">` : ''}
    ${server ? `<meta name="arcade-server" content="${escape(server)}">` : ''}
    <title>${escape(name)}</title>
    <link rel="icon" href="./${logoFileOf(logo)}" vite-ignore>
    <link rel="apple-touch-icon" href="./${APPLE_ICON.file}" vite-ignore>
    ${theme.css && `<style>${theme.css}</style>`}
    <script type="module" src="${MAIN_SCRIPT}"></script>
  </head>
  <body>
    <noscript>${escape(name)} needs JavaScript.</noscript>
  </body>
</html>
`;
}

/** Vite would take `%MODE%` for a variable, so `%` is escaped too. */
function escape(text: string): string {
  return text.replaceAll(/[<>&"%]/g, (character) => `&#${character.charCodeAt(0)};`);
}
