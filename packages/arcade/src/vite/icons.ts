import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import type { Plugin, ResolvedConfig } from 'vite';
import type { CheckedConfig } from './check-config.js';
import { ConfigError } from './config-error.js';

/** `logo` and `corners` are shares of the icon's width. */
interface Icon {
  file: string;
  pixels: number;
  logo: number;
  corners: number;
  purpose?: 'maskable';
}

/** Systems cut the last of these, and Apple's, to a shape of their own. */
export const APP_ICONS: readonly Icon[] = [
  { file: 'icon-192.png', pixels: 192, logo: 0.74, corners: 0.22 },
  { file: 'icon-512.png', pixels: 512, logo: 0.74, corners: 0.22 },
  // A mask spares only a circle 80% wide, and this square fits in it.
  { file: 'icon-maskable.png', pixels: 512, logo: 0.56, corners: 0, purpose: 'maskable' },
];
export const APPLE_ICON: Icon = {
  file: 'apple-touch-icon.png',
  pixels: 180,
  logo: 0.72,
  corners: 0,
};
/** Every link loads the logo, as its tab's icon, so a large picture is made small. */
const LOGO_PIXELS = 160;

/** The name under which the site has its logo. */
export function logoFileOf(logo: string): string {
  return /\.svg$/i.test(logo) ? 'icon.svg' : 'icon.png';
}

/** Adds the logo to the site, and makes from it each app icon that the public folder lacks. */
export function icons({ logo, theme }: CheckedConfig): Plugin {
  const logoFile = logoFileOf(logo);
  let config: ResolvedConfig;
  let path: string;

  async function make(file: string): Promise<Buffer> {
    const icon = [...APP_ICONS, APPLE_ICON].find((each) => each.file === file);
    if (icon) return drawIcon(path, icon, theme.panel);
    return file === 'icon.svg' ? readFile(path) : fit(path, LOGO_PIXELS);
  }
  const files = (): string[] => [
    logoFile,
    ...[...APP_ICONS, APPLE_ICON]
      .map(({ file }) => file)
      .filter((file) => !(config.publicDir && existsSync(join(config.publicDir, file)))),
  ];

  return {
    name: 'arcade:icons',
    configResolved(resolved) {
      config = resolved;
      path = resolve(config.root, logo);
    },
    async buildStart() {
      if (!existsSync(path)) throw new ConfigError(`there is no logo at ${path}.`);
      await fit(path, 1).catch((error: Error) => {
        throw new ConfigError(`the logo at ${path} cannot be read as an image: ${error.message}`);
      });
    },
    async generateBundle() {
      for (const fileName of files())
        this.emitFile({ type: 'asset', fileName, source: await make(fileName) });
    },
    configureServer(server) {
      server.watcher.add(path).on('change', (changed) => {
        if (changed === path) server.ws.send({ type: 'full-reload' });
      });
      server.middlewares.use((request, response, next) => {
        const file = files().find((name) => request.url === config.base + name);
        if (!file) return next();
        const type = file.endsWith('.svg') ? 'image/svg+xml' : 'image/png';
        make(file).then((bytes) => response.setHeader('Content-Type', type).end(bytes), next);
      });
    },
  };
}

/** The logo as a square PNG. It is read anew each time, as sharp would cache a path. */
async function fit(path: string, pixels: number): Promise<Buffer> {
  return sharp(await readFile(path), { autoOrient: true })
    .resize(pixels, pixels, { fit: 'contain', background: 'transparent' })
    .png({ palette: true })
    .toBuffer();
}

async function drawIcon(path: string, icon: Icon, colour: string): Promise<Buffer> {
  const { pixels, logo, corners } = icon;
  const size = `width="${pixels}" height="${pixels}"`;
  const tile = `<svg ${size}><rect ${size} rx="${pixels * corners}" fill="${colour}"/></svg>`;
  return sharp(Buffer.from(tile))
    .composite([{ input: await fit(path, Math.round(pixels * logo)) }])
    .png()
    .toBuffer();
}
