/** Where MDN files the functions of CSS. */
const FUNCTIONS = ['', 'color.', 'gradient.', 'image.', 'easing-function.', 'basic-shape.'];

/** Names what a style sheet may be using, as MDN would. Many of the names will have no entry there. */
export function styleFeatures(sheet: string): string[] {
  const text = sheet.replaceAll(/\/\*.*?\*\/|'.*?'|".*?"/gs, '');
  const all = (pattern: RegExp, within = text): string[] => within.match(pattern) ?? [];
  return [
    ...all(/(?<=@)[\w-]+/g).map((name) => `at-rules.${name}`),
    ...all(/(?<=:)[\w-]+(?=[^;{}]*\{)/g).map((name) => `selectors.${name}`),
    ...all(/&/g).map(() => 'selectors.nesting'),
    ...all(/(?<=\d)[a-z]+/g).map((unit) => `types.length.${unit}`),
    ...all(/[\w-]+(?=\()/g).flatMap((name) => FUNCTIONS.map((kind) => `types.${kind}${name}`)),
    ...[...text.matchAll(/([\w-]+):([^;{}]+);/g)].flatMap(([, property, value]) => [
      `properties.${property}`,
      ...all(/[\w-]+/g, value).map((word) => `properties.${property}.${word}`),
    ]),
  ].map((name) => `css.${name}`);
}
