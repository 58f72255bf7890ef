import type { Page } from '@playwright/test';
import { button, cards, fillDisk, saved, type } from '../support/editor.js';
import { expect, test } from '../support/languages/proofreader.js';

const level = (name: string, rows: string, author = 'Zoe') =>
  `Level: ${name}\nAuthor: ${author}\n${rows}\n`;

const WALL = '#############\n'.repeat(16);
const POND = [
  level('Reeds', 'RG', 'Pip'),
  level('Moat', `######R######\n${WALL}`, 'Kit'),
  level('Reeds', '#.'),
  'Level:\nR\n',
  level('Reeds', 'R').repeat(7),
].join('');
const FILES = { Pond: POND, Twin: POND, Junk: 'Level: A\nR?', Photo: 'GIF89a\0\0' };
const NAMES = [...Object.keys(FILES), 'Reeds', 'Moat', 'Zoe', 'Pip', 'Kit', 'Untitled copy'];

const importFiles = (page: Page) =>
  page.locator('input[type=file]').setInputFiles(
    Object.entries(FILES).map(([name, text]) => ({
      name,
      mimeType: '',
      buffer: Buffer.from(text),
    })),
  );

test('the editor reads well in a longer language', async ({ page, proofreader }) => {
  proofreader.names.push(...NAMES);
  const editor = page.locator('arcade-arkanoid-editor');
  const inspect = async (place: string, text: string) => {
    await expect(page.getByText(text).first()).toBeVisible();
    await proofreader.inspect(place, editor);
  };
  await page.goto('#/editor?set=lost');
  await inspect('a lost set', 'not in this browser');
  await importFiles(page);
  await inspect('an import', 'This is not a level file.');
  await page.getByRole('radio', { name: 'Good bonuses' }).check();
  await type(page, 'E');
  await button(page, 'Share').click();
  await button(page, 'Rename set').click();
  await inspect('good bonuses, a link and a new name', 'What is this set called?');
  await button(page, 'Cancel').click();
  await page.getByRole('radio', { name: 'Bad bonuses' }).check();
  await cards(page).nth(1).click();
  await button(page, 'Export').click();
  await button(page, 'Delete set').click();
  await inspect('bad bonuses, a sealed brick and a deletion', 'Play will stall');
  await button(page, 'Keep it').click();
  await fillDisk(page);
  await cards(page).nth(3).click();
  await button(page, 'Copy').click();
  await inspect('a full disk', 'Your levels are not being saved.');
  await button(page, 'Play the set').click();
  await expect(page.getByRole('dialog', { name: 'skipping 1' })).toBeVisible();
  await proofreader.inspect('test play', editor.locator('dialog > .bar'));
});

test('the library and its sets read well in a longer language', async ({ page, proofreader }) => {
  proofreader.names.push(...NAMES);
  const library = page.locator('arcade-arkanoid-library');
  await page.goto('#/library');
  await importFiles(page);
  await expect(page.getByRole('heading', { name: 'Pond' })).toBeVisible();
  await proofreader.inspect('the shelf', library);
  await button(page, 'Levels of Pond').click();
  await proofreader.inspect('a set', library.getByRole('dialog'));
  await button(page, 'Delete set').click();
  await proofreader.inspect('a deletion', library.getByRole('dialog'));
  await page.getByRole('link', { name: '1. Reeds' }).click();
  await expect(page.getByText('Level 1 of 10')).toBeVisible();
  await proofreader.inspect('the start of a set', page.locator('[slot=start]'));
});

for (const [query, text] of [
  ['set=lost', 'not in your library'],
  ['bricks=RR&size=3x1', 'This level link is damaged'],
]) {
  test(`the warning for ?${query} reads well in a longer language`, async ({
    page,
    proofreader,
  }) => {
    await page.goto(`#/play/arkanoid?${query}`);
    await expect(page.getByText(text)).toBeVisible();
    await proofreader.inspect(query, page.locator('[slot=start]'));
  });
}

test('default names are stored in the language of the moment, and a grid never mirrors', async ({
  page,
}) => {
  await page.goto('#/editor');
  const name = page.getByLabel('Name', { exact: true });
  await expect(name).toHaveValue('Level 1');
  const editor = page.locator('arcade-arkanoid-editor');
  await editor.evaluate((element) =>
    Object.assign(element, {
      lang: 'ar',
      messages: { ar: { 'Level {0}': 'مرحلة {0}', '{0} copy': 'نسخة {0}' } },
    }),
  );
  await expect(name).toHaveValue('مرحلة 1');
  await expect(editor.locator('.editor')).toHaveCSS('direction', 'rtl');
  await expect(page.getByRole('application')).toHaveCSS('direction', 'ltr');
  await type(page, 'R');
  await button(page, 'Copy').click();
  await saved(page);
  await page.reload();
  await expect(cards(page)).toHaveText(['1. مرحلة 1', '2. نسخة مرحلة 1']);
});
