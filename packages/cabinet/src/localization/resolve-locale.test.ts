import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { html } from 'lit';
import { afterEach, beforeEach, describe, expect, test, vi, type MockInstance } from 'vitest';
import {
  activeLocale,
  msg,
  resolveLocale,
  str,
  useLocale,
  type MessageSource,
} from '../localize.js';
import { languagesOf } from './load-locale.js';

const ENGLISH = activeLocale();
let warn: MockInstance;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => {
  warn.mockRestore();
  useLocale(ENGLISH);
});

async function speak(tag: string, ...sources: unknown[]) {
  useLocale((await resolveLocale([tag], sources as MessageSource[]))!);
}

describe('the choice of a language', () => {
  const BROUGHT = { pt_br: {}, 'zh-Hant': {} };
  test.each([
    [['tlh', 'fr', 'de'], 'fr'],
    [['tlh', 'en-GB', 'de'], 'en-GB'],
    [['de-CH', 'fr'], 'de-CH'],
    [[' DE_ch '], 'de-CH'],
    [['pt_br'], 'pt-BR'],
    [['pt-PT', 'en'], 'pt-BR'],
    [['zh-TW'], 'zh-Hant'],
    [['zh-CN', 'ja'], 'ja'],
    [['not a tag', '__proto__', 'es'], 'es'],
    [['tlh'], 'en'],
    [[''], 'en'],
    [[], 'en'],
  ])('for %j is %s', async (wanted, tag) => {
    expect((await resolveLocale(wanted, [BROUGHT]))!.tag).toBe(tag);
  });

  test('is among English, those shipped and those brought', async () => {
    const tags = await languagesOf([BROUGHT, async () => ({ messages: { de: {}, '?': {} } })]);
    expect(tags).toEqual(expect.arrayContaining(['en', 'de', 'ja', 'pt-BR', 'zh-Hant']));
    expect(new Set(tags).size).toBe(tags.length);
    expect(tags).not.toContain('?');
  });

  test.each([
    ['ar-EG', 'rtl'],
    ['he', 'rtl'],
    ['az-Arab', 'rtl'],
    ['az', 'ltr'],
  ])('of %s runs %s, but only if there are words for it', async (tag, dir) => {
    expect(await resolveLocale([tag], [{ [tag]: {} }])).toMatchObject({ tag, dir });
    expect(await resolveLocale([tag], [])).toMatchObject({ tag: 'en', dir: 'ltr' });
  });

  test('that runs right to left sets apart a sentence that it leaves in English', async () => {
    const locale = await resolveLocale(['ar'], [{ ar: {} }]);
    expect(locale?.lookUp('You lose a life.')).toBe('\u2066You lose a life.\u2069');
    expect(locale?.lookUp('Untitled')).toBe('Untitled');
  });
});

describe('loading', () => {
  test('English is ready at once, and loads nothing', () => {
    const load = vi.fn();
    expect(resolveLocale(['en-GB', 'de'], [load, { de: load }])).toMatchObject({ tag: 'en-GB' });
    expect(load).not.toHaveBeenCalled();
  });

  test('another language loads only itself', async () => {
    const [de, fr] = [vi.fn(async () => ({ Hop: 'Hüpfen' })), vi.fn()];
    await speak('de', async () => ({ messages: { de, fr } }));
    expect(msg('Hop')).toBe('Hüpfen');
    expect(fr).not.toHaveBeenCalled();
  });

  test('a language that fails to load gives no locale, and a warning', async () => {
    const failure = new Error('Offline');
    expect(await resolveLocale(['de'], [{ de: () => Promise.reject(failure) }])).toBeUndefined();
    expect(warn).toHaveBeenCalledWith(failure);
  });

  test('equal tables give equal keys, and other words another', async () => {
    const keyOf = async (Hop: string) => (await resolveLocale(['de'], [{ de: { Hop } }]))!.key;
    expect(await keyOf('Hopp')).toBe(await keyOf('Hopp'));
    expect(await keyOf('Hopp')).not.toBe(await keyOf('Sprung'));
  });
});

describe('a table', () => {
  const BRICKS = '{0} {0, plural, one {brick} other {bricks}}';
  const bricks = () => msg(str`${2} {0, plural, one {brick} other {bricks}}`);
  /** As `lit-localize build` writes one. */
  const SHIPPED = {
    de: {
      templates: {
        [generateMsgId('Hop', false)]: 'Hüpfen',
        [generateMsgId(['', ' of ', ''], false)]: str`${1}, davon ${0}`,
        [generateMsgId(BRICKS.split('{0}'), false)]: '{0} Steine',
        'hop-noun': 'Sprung',
      },
    },
  };
  const words = () => [
    msg('Hop'),
    msg('Hop', { id: 'hop-noun' }),
    msg(str`${3} of ${4}`),
    bricks(),
  ];

  test('replaces any message by its English, and leaves the others', async () => {
    await speak('de', SHIPPED);
    expect(words()).toEqual(['Hüpfen', 'Sprung', '4, davon 3', '2 Steine']);
    await speak('de', SHIPPED, { de: { Hop: 'Hopp', [BRICKS]: '{0} Ziegel' } });
    expect(words()).toEqual(['Hopp', 'Hopp', '4, davon 3', '2 Ziegel']);
  });

  test('tells two meanings apart by an id', async () => {
    await speak('nl', { nl: { Hop: 'Springen', 'hop-noun': 'Sprong' } });
    expect(words()).toEqual(['Springen', 'Sprong', '3 of 4', '2 bricks']);
  });

  test('yields to a later source, even one that came earlier too', async () => {
    await speak('de', SHIPPED, { de: { Hop: 'Hopp' } }, SHIPPED);
    expect(words().slice(0, 2)).toEqual(['Hüpfen', 'Sprung']);
  });

  test("for a region adds to the language's, and only in that region", async () => {
    const source = { de_ch: { Hop: 'Gumpe' }, de: { Hop: 'Hüpfen', Log: 'Stamm' } };
    await speak('de-CH', source);
    expect([msg('Hop'), msg('Log')]).toEqual(['Gumpe', 'Stamm']);
    await speak('de-AT', source);
    expect(msg('Hop')).toBe('Hüpfen');
  });

  test.each(['', 'en', 'en-GB', 'tlh'])('rewords English, where "%s" is asked for', async (tag) => {
    await speak(tag, { en: { Hop: 'Jump' } });
    expect(msg('Hop')).toBe('Jump');
  });

  test.each([[5], [null], [undefined], [''], [['Hopp']], [{}], [html`<b>Hopp</b>`]])(
    'with the entry %j warns of it, and the rest shows',
    async (Hop) => {
      await speak('de', SHIPPED, { de: { Hop, [BRICKS]: '{0} Ziegel' } });
      expect(words()).toEqual(['Hüpfen', 'Sprung', '4, davon 3', '2 Ziegel']);
      expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"Hop"'));
    },
  );

  test.each([[{ de: null }], [{ de: 5 }], [{ de: { templates: null } }], [{ Hop: 'Hopp' }], [7]])(
    'of the wrong shape, %j, changes nothing',
    async (source) => {
      await speak('de', SHIPPED, source);
      expect(words()).toEqual(['Hüpfen', 'Sprung', '4, davon 3', '2 Steine']);
    },
  );

  test.each([
    ['{0} und {7}', '2 und '],
    ['{7, plural, one {a} other {b}}', 'b'],
    ['{0} {0, plural, one {a}}', '2 '],
    ['{0} {0, plural, other {b}', '2 {0, plural, other {b}'],
  ])('with the faulty message %s shows what it can', async (pattern, shown) => {
    await speak('de', { de: { [BRICKS]: pattern } });
    expect(bricks()).toBe(shown);
  });
});
