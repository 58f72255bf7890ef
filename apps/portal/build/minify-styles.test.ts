import { expect, test } from 'vitest';
import { minifyCss, minifyHtml } from './minify-templates.js';

test.each([
  ['.a /* why */ > .b ,\n .c {\n  opacity: 0.5;\n}', '.a>.b,.c{opacity:.5}'],
  ['.a :is(b, i) { width: calc( 10.5px + 1em ) }', '.a :is(b,i){width:calc(10.5px + 1em)}'],
  ['@container (width: 1px) and (height: 2px) {}', '@container (width:1px) and (height:2px){}'],
])('the style %j becomes %j', (text, short) => {
  expect(minifyCss(text)).toBe(short);
});

test('markup keeps the spaces that show', () => {
  expect(minifyHtml('\n <p>\n  <kbd>A</kbd>\n  <kbd\n>B</kbd> go\n </p>')).toBe(
    '<p><kbd>A</kbd> <kbd>B</kbd> go</p>',
  );
});
