import { transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor, type Plugin } from 'vite';

/** Minifies each `css` template in a module. One with `${}` in it is not a whole style sheet. */
export function minifyStylesIn(code: string, filename: string): MagicString {
  const edited = new MagicString(code);
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      const text = quasi.quasis[0]?.value.cooked;
      if (tag.type !== 'Identifier' || tag.name !== 'css' || quasi.expressions[0] || !text) return;
      const short = transform({ filename, code: Buffer.from(text), minify: true }).code.toString();
      // A template would read these as its own.
      if (['\\', '`', '${'].some((special) => short.includes(special))) return;
      edited.update(quasi.start, quasi.end, `\`${short}\``);
    },
  }).visit(parseSync(filename, code).program);
  return edited;
}

/** Minifies Lit's style sheets, which a JavaScript minifier has to leave alone. */
export function minifyStyles(): Plugin {
  return {
    name: 'minify-styles',
    apply: 'build',
    transform: {
      filter: { id: '**/*.ts', code: 'css`' },
      handler(code, id) {
        const edited = minifyStylesIn(code, id);
        return { code: edited.toString(), map: edited.generateMap() };
      },
    },
  };
}
