import { Features, transform } from 'lightningcss';
import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';
import { CSS_TARGETS } from './oldest-browsers.js';

/** Minifies the page, and Lit's templates, which a JavaScript minifier has to leave alone. */
export function minifyTemplates(): Plugin {
  return {
    name: 'arcade:minify-templates',
    apply: 'build',
    transform: {
      // Other libraries have tags of these names too.
      filter: { id: /\.[jt]s$/, code: /from ['"]lit['"]/ },
      handler(code, id) {
        const edited = minifyTemplatesIn(code, id);
        return { code: edited.toString(), map: edited.generateMap() };
      },
    },
    transformIndexHtml: joinLines,
  };
}

/** Minifies each `css` and `html` template in a module. */
export function minifyTemplatesIn(code: string, filename: string): MagicString {
  const edited = new MagicString(code);
  new Visitor({
    TaggedTemplateExpression({ tag, quasi }) {
      if (tag.type !== 'Identifier') return;
      if (tag.name === 'css') minifyStyles(edited, quasi, filename);
      if (tag.name === 'html') minifyMarkup(edited, quasi);
    },
  }).visit(parseSync(filename, code).program);
  return edited;
}

function minifyStyles(
  edited: MagicString,
  template: ESTree.TemplateLiteral,
  filename: string,
): void {
  const text = template.quasis[0]?.value.cooked;
  // With `${}` in it, it is not a whole style sheet.
  if (template.expressions[0] || !text) return;
  const short = transform({
    filename,
    code: Buffer.from(text),
    minify: true,
    targets: CSS_TARGETS,
    // It would add a polyfill's variables to every `color-scheme`.
    exclude: Features.LightDark,
  }).code.toString();
  // A template would read these as its own.
  if (['\\', '`', '${'].some((special) => short.includes(special))) return;
  edited.update(template.start, template.end, `\`${short}\``);
}

function minifyMarkup(edited: MagicString, template: ESTree.TemplateLiteral): void {
  // These show their white space.
  if (template.quasis.some(({ value }) => /<(?:pre|textarea)\b/.test(value.raw))) return;
  for (const { start, end } of template.quasis) {
    if (start < end) edited.update(start, end, joinLines(edited.original.slice(start, end)));
  }
}

/** A browser reads a line break and its indentation as one space. A `//` comment would not survive. */
function joinLines(markup: string): string {
  return markup.replaceAll(/\n\s*/g, ' ');
}
