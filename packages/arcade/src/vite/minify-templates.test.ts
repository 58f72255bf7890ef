import { expect, test } from 'vitest';
import { minifyTemplatesIn } from './minify-templates.js';

const minify = (code: string) => minifyTemplatesIn(code, 'styles.ts').toString();

test.each([
  ['.a /* why */ > .b ,\n .c {\n  opacity: 0.5;\n}', '.a>.b,.c{opacity:.5}'],
  ['a { background: url(tile0.png) }', 'a{background:url(tile0.png)}'],
  ["a::before { content: '0.5 , /* é */ ; }' }", 'a:before{content:"0.5 , /* é */ ; }"}'],
  ['.a :hover { width: calc( 10.5px + 1em ) }', '.a :hover{width:calc(10.5px + 1em)}'],
])('the style %j becomes %j', (text, short) => {
  expect(minify(`const é = css\`${text}\`;`)).toBe(`const é = css\`${short}\`;`);
});

test.each([
  'css`a { color: ${tone} }`',
  'css`a { content: "\\\\\\\\" }`',
  'html`<pre>${a}\n  b </pre>`',
])('%s is left as it is', (code) => expect(minify(code)).toBe(code));

test('markup loses its line breaks, and the code inside it does not', () => {
  expect(minify('html`\n  <p>a  b\n    ${`\n  c`}${html`\n  d`}\n  </p>`')).toBe(
    'html` <p>a  b ${`\n  c`}${html` d`} </p>`',
  );
});

test('compiled JavaScript is minified too', () => {
  expect(minifyTemplatesIn('html `${a}${b}\n  c`', 'page.js').toString()).toBe('html `${a}${b} c`');
});
