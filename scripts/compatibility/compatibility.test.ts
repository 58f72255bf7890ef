import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { transformWithOxc } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { BUILD_TARGET, OLDEST_BROWSERS } from '../../oldest-browsers.js';
import { entryOf, supports } from './support.js';
import { usedFeatures } from './used-features.js';

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const BROWSERS = Object.entries({ ...OLDEST_BROWSERS, safari_ios: safari });

/** What the code does without, where it is missing. Each is a feature, or the start of some names. */
const OPTIONAL = [
  'api.GamepadHapticActuator',
  'api.HTMLElement.popover',
  'api.Navigator.vibrate',
  'api.Navigator.wakeLock',
  'api.TouchList',
  'api.WakeLock',
  'css.properties.-webkit-',
  'css.properties.contain-intrinsic-height',
  'css.properties.content-visibility',
  'css.properties.cursor',
  'css.properties.forced-color-adjust',
];

/** What a project uses that one of the oldest browsers lacks. */
function tooNewIn(tsconfig: string) {
  return [...usedFeatures(resolve(tsconfig))].flatMap(([file, used]) =>
    [...used]
      .filter((feature) => entryOf(feature) && !OPTIONAL.some((start) => feature.startsWith(start)))
      .flatMap((feature) => {
        const lacking = BROWSERS.filter((browser) => !supports(browser, feature, used));
        return lacking.length > 0
          ? { file: relative('.', file), feature, lacking: lacking.join(' ') }
          : [];
      }),
  );
}

test('the arcade and its games need nothing that the oldest browsers lack', () => {
  expect(tooNewIn('scripts/compatibility/tsconfig.browser.json')).toEqual([]);
});

test('the check finds what is too new, in code and in styles', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lilypad-compatibility-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tsconfig.json'), '{ "compilerOptions": { "target": "esnext" } }');
  writeFileSync(
    join(folder, 'sample.ts'),
    `void Promise.any([AbortSignal.any([]), Promise.withResolvers(), requestIdleCallback]);
    document.querySelector('p')?.showPopover();
    new Set().union(new Set());
    css\`a:popover-open { & b { field-sizing: content; color: light-dark(red, red); } }
    @starting-style { a { user-select: none; width: 1rcap; transition-behavior: normal; } }\`;`,
  );
  expect(tooNewIn(join(folder, 'tsconfig.json')).map(({ feature }) => feature)).toEqual(
    expect.arrayContaining([
      'api.AbortSignal.any_static',
      'api.HTMLElement.showPopover',
      'api.Window.requestIdleCallback',
      'javascript.builtins.Promise.withResolvers',
      'javascript.builtins.Set.union',
      'css.at-rules.starting-style',
      'css.properties.field-sizing',
      'css.properties.user-select',
      'css.selectors.nesting',
      'css.selectors.popover-open',
      'css.types.color.light-dark',
      'css.types.length.rcap',
    ]),
  );
});

test("the compiler's target, which the packages ship in, leaves no syntax that is too new", async () => {
  const { target } = JSON.parse(readFileSync('tsconfig.base.json', 'utf8')).compilerOptions;
  const lower = async (code: string, to: string | string[]) =>
    (await transformWithOxc(code, 'sample.js', { target: to })).code;
  const sample = 'class A { static { using b = /[a--b]/v; } #c = /(?<=d)/d; }';
  const shipped = await lower(sample, target.toLowerCase());
  expect(await lower(shipped, BUILD_TARGET)).toBe(await lower(shipped, 'esnext'));
});

test('the README names the oldest browsers', () => {
  expect(readFileSync('README.md', 'utf8')).toContain(
    `Chrome ${chrome}, Firefox ${firefox} and Safari ${safari}`,
  );
});

test.each([
  ['chrome', 'css.types.color.color-mix', 'color-mix('],
  ['firefox', 'javascript.builtins.Intl.Segmenter', 'Intl.Segmenter'],
  ['safari', 'api.Document.adoptedStyleSheets', 'document.adoptedStyleSheets'],
])('the page tells an older %s by its lack of %s', (browser, feature, probe) => {
  expect(readFileSync('packages/arcade/src/vite/oldest-browsers.ts', 'utf8')).toContain(probe);
  expect([entryOf(feature)!.__compat!.support[browser]].flat()[0].version_added).toBe(
    OLDEST_BROWSERS[browser],
  );
});
