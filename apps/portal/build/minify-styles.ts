import { parseSync, Visitor, type Plugin } from 'vite';

/** Next to these, white space never shows. Between two inline elements, such as keys, it does. */
const BLOCK_TAG =
  /\s*(<\/?(?:div|p|h\d|d[ltd]|main|section|header|footer|nav|[ou]l|li|form|canvas|dialog|table|t(?:head|body|[rhd])|option|path)\b[^<>]*>)\s*/g;

/** Shortens the text of a `css` template. It may not hold strings with spaces or punctuation. */
export function minifyCss(text: string): string {
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,>]) ?/g, '$1')
    .replace(/([:(]) | (\))/g, '$1$2')
    .replace(/(?<!\d)0\./g, '.')
    .replaceAll(';}', '}');
}

/** Shortens a piece of an `html` template without changing how it renders. */
export function minifyHtml(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/ (\/?>)/g, '$1')
    .replace(BLOCK_TAG, '$1');
}

const MINIFIERS: Readonly<Record<string, (text: string) => string>> = {
  css: minifyCss,
  html: minifyHtml,
};

/** Strips the layout from Lit templates, which a JavaScript minifier has to leave alone. */
export function minifyTemplates(): Plugin {
  return {
    name: 'minify-templates',
    apply: 'build',
    transform: {
      filter: { id: /\.ts$/, code: /(css|html)`/ },
      handler(code) {
        const edits: { start: number; end: number; text: string }[] = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            const minify = tag.type === 'Identifier' ? MINIFIERS[tag.name] : undefined;
            for (const { start, end } of minify ? quasi.quasis : []) {
              edits.push({ start, end, text: minify?.(code.slice(start, end)) ?? '' });
            }
          },
        }).visit(parseSync('module.js', code).program);
        edits.sort((first, second) => second.start - first.start);
        const shortened = edits.reduce(
          (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
          code,
        );
        return { code: shortened, map: null };
      },
    },
  };
}
