/** The oldest browsers that work. Every build aims at them, and tests hold the source to them. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '125', safari: '16.4' };

const { chrome, firefox, safari } = OLDEST_BROWSERS;

/** The same, as Vite's `build.target`. */
export const BUILD_TARGET = [
  `chrome${chrome}`,
  `firefox${firefox}`,
  `safari${safari}`,
  `ios${safari}`,
];

/** The same, as Lightning CSS's `targets`, which have a byte for each part of a version. */
export const CSS_TARGETS = Object.fromEntries(
  Object.entries({ ...OLDEST_BROWSERS, ios_saf: safari }).map(([name, version]) => {
    const [major = 0, minor = 0] = version.split('.').map(Number);
    return [name, (major << 16) | (minor << 8)];
  }),
);

/** Each test is of the last feature that one of the oldest browsers gained. */
export const BROWSER_CHECK: string = `
  if (!(document.adoptedStyleSheets && Intl.Segmenter && CSS.supports('color:color-mix(in srgb,red,red)'))) {
    document.body.textContent = \`\${document.title} needs a newer browser.\`;
    stop();
  }`;
