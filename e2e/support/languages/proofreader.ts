import type { Locator, Page } from '@playwright/test';
import { expect, test as base } from '../test.js';
import { strokesOfLetters, watchCanvases } from './canvas-text.js';
import { readPageText } from './page-text.js';
import { pseudoModule } from './pseudo.js';

export { expect };

/** A real language to tour in place of the pseudo-language. Each place then leaves a screenshot. */
const REAL = process.env.TOUR_LANGUAGE;
/** The pseudo-language is served in place of German. */
export const TAG = REAL ?? 'de';
const NAMES = /Lilypad|Arcade|Frogger-(?:simple|classic)|Arkanoid|https?:\S+/gi;
/** What Intl writes for that tag, on the tests' date. */
const FORMATS = /\b(?:und|oder|M\u00e4rz|Feb(?:ruar)?|So(?:nntag)?|Sa(?:mstag)?|Uhr|UTC|um)\b/g;

/** Finds text that was left out of translation, is clipped or overlaps, in a longer language. */
export class Proofreader {
  /** Text that stays as it is, such as a name that the test has typed. */
  readonly names: string[] = [];
  readonly faults = new Set<string>();
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Checks a place that was reached in English, so all its text must follow a change of language. */
  async inspect(place: string, within?: Locator) {
    await this.translated(place, async () => {}, within);
  }

  /** Changes the language, acts, checks the page and all that was drawn meanwhile, and changes back. */
  async translated(place: string, act: () => Promise<unknown>, within?: Locator) {
    // An English frame may still come during the first change. The second paints everything again.
    await this.#choose(`${TAG}-001`);
    await this.#page.evaluate('canvasText.clear()');
    await this.#choose(TAG);
    await act();
    await this.#check(place, within ?? this.#page.locator('body'));
    await this.#choose('en');
  }

  async #choose(tag: string) {
    await this.#page.evaluate((chosen) => {
      localStorage.setItem('lilypad-arcade:language', chosen);
      dispatchEvent(new Event('languagechange'));
      if (!('lilypadShell' in globalThis)) document.documentElement.lang = chosen;
    }, tag);
    await expect(this.#page.locator('html')).toHaveAttribute('lang', tag);
    await expect
      .poll(
        () =>
          this.#page
            .locator(':defined')
            .evaluateAll(
              (all, wanted) =>
                all.every(
                  (each) =>
                    !('locale' in each) || (each.locale.tag === wanted && !each.isUpdatePending),
                ),
              tag,
            ),
        { intervals: [10, 20, 50] },
      )
      .toBe(true);
  }

  async #check(place: string, within: Locator) {
    await within.evaluate(() => {
      const roots = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
        root,
        ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
          shadowRoot ? roots(shadowRoot) : [],
        ),
      ];
      for (const animation of roots(document).flatMap((root) => root.getAnimations()))
        if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
    });
    const { words, faults } = await within.evaluate(readPageText);
    const drawn: [string, boolean][] = await this.#page.evaluate('[...canvasText]');
    for (const [text, fits] of drawn)
      if (!fits) faults.push(`"${text}" does not fit on its canvas`);
    if (REAL)
      await this.#page.screenshot({
        path: base.info().outputPath(`${place.replace(/\W+/g, '-')}.png`),
        fullPage: true,
      });
    else
      for (const text of [...words, ...drawn.map(([line]) => line)])
        if (this.#isEnglish(text)) faults.push(`"${text}" is left out`);
    for (const fault of faults) this.faults.add(`${place}: ${fault.replaceAll('\u0301', '')}`);
  }

  #isEnglish(text: string) {
    const rest = this.names.reduce(
      (left, name) => left.replaceAll(name.toUpperCase(), ' '),
      text.replace(NAMES, ' ').replace(FORMATS, ' ').toUpperCase(),
    );
    return /[A-Z]{2}/.test(rest.replace(/[A-Z]\u0301/g, ' '));
  }
}

/** A test at 320 px, which fails on any fault that its `proofreader` has found. */
export const test = base.extend<{ proofreader: Proofreader }>({
  viewport: { width: 320, height: 568 },
  proofreader: [
    async ({ page }, use) => {
      if (!REAL)
        await page.route(`**/assets/${TAG}-*.js`, (route) =>
          route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: pseudoModule() }),
        );
      await page.addInitScript(watchCanvases, strokesOfLetters());
      const proofreader = new Proofreader(page);
      await use(proofreader);
      expect([...proofreader.faults]).toEqual([]);
    },
    { auto: true },
  ],
});
