import type { PluginOption } from 'vite';
import type { ArcadeConfig } from '../config.js';
import { checkConfig } from './check-config.js';
import { contentSecurityPolicy } from './content-security-policy.js';
import { gameList } from './game-list.js';
import { icons } from './icons.js';
import { inlineShell } from './inline-shell.js';
import { installable } from './installable.js';
import { messages } from './messages.js';
import { minifyTemplates } from './minify-templates.js';
import { precompress } from './precompress.js';
import { preloadHelper } from './preload-helper.js';
import { quickStart } from './quick-start.js';
import { site } from './site.js';

/** The Vite plugin that serves and builds a whole arcade. The project needs no `index.html`. */
export function arcade(config: ArcadeConfig): PluginOption {
  const checked = checkConfig(config);
  const { plugin, games } = gameList(checked.games);
  return [
    plugin,
    site(checked),
    messages(checked),
    icons(checked),
    minifyTemplates(),
    quickStart(games),
    preloadHelper(),
    inlineShell(),
    installable(checked),
    contentSecurityPolicy(checked.server),
    precompress(),
  ];
}
