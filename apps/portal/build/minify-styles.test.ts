import { expect, test } from 'vitest';
import { minifyStylesIn } from './minify-styles.js';

const minify = (code: string) => minifyStylesIn(code, 'styles.ts').toString();

test.each([
  ['.a /* why */ > .b ,\n .c {\n  opacity: 0.5;\n}', '.a>.b,.c{opacity:.5}'],
  ['a { background: url(tile0.png) }', 'a{background:url(tile0.png)}'],
  ["a::before { content: '0.5 , /* é */ ; }' }", 'a:before{content:"0.5 , /* é */ ; }"}'],
  ['.a :hover { width: calc( 10.5px + 1em ) }', '.a :hover{width:calc(10.5px + 1em)}'],
])('the style %j becomes %j', (text, short) => {
  expect(minify(`const é = css\`${text}\`;`)).toBe(`const é = css\`${short}\`;`);
});

test.each(['css`a { color: ${tone} }`', 'css`a { content: "\\\\\\\\" }`', 'html`<pre>  a </pre>`'])(
  '%s is left as it is',
  (code) => expect(minify(code)).toBe(code),
);
