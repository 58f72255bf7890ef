import {
  isIdentifier,
  isPropertyAccessExpression,
  isTaggedTemplateExpression,
  isTypeNode,
  type Identifier,
  type Node,
} from 'typescript/ast';
import { API, type Checker, type Type } from 'typescript/sync';
import { styleFeatures } from './style-features.js';
import { entryOf } from './support.js';

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

/** The browser APIs and the CSS that each file of a TypeScript project uses, as MDN names them. */
export function usedFeatures(tsconfig: string): Map<string, Set<string>> {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    const files = program.getSourceFileNames().filter((name) => !name.includes('/node_modules/'));
    return new Map(
      files.map((name) => [name, new Set(featuresIn(program.getSourceFile(name), checker))]),
    );
  } finally {
    api.close();
  }
}

function featuresIn(file: Node | undefined, checker: Checker): string[] {
  const nodes: Node[] = [];
  const collect = (node: Node): void => {
    if (isTypeNode(node)) return;
    nodes.push(node);
    node.forEachChild(collect);
  };
  file?.forEachChild(collect);

  const styles = nodes
    .filter(isTaggedTemplateExpression)
    .filter(({ tag }) => tag.getText() === 'css')
    .flatMap(({ template }) => styleFeatures(template.getText()));

  const names = nodes.filter(isIdentifier);
  const symbols = checker.getSymbolAtLocation(names);
  const scripts = names
    .filter((_, index) =>
      symbols[index]?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path)),
    )
    .flatMap((name) => placesOf(name, checker).find(entryOf) ?? []);
  return [...styles, ...scripts];
}

/** Where MDN may file a global or a member, the likeliest place first. */
function placesOf(name: Identifier, checker: Checker): string[] {
  const { parent, text } = name;
  if (!isPropertyAccessExpression(parent) || parent.name !== name)
    return [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  const object = parent.expression.getText();
  return [
    `api.${object}.${text}_static`,
    ...[object, ...ownersOf(checker.getTypeAtLocation(parent.expression), checker)].flatMap(
      (owner) => [`api.${owner}.${text}`, `javascript.builtins.${owner}.${text}`],
    ),
  ];
}

/** The interfaces under which MDN may file a member of a type: its own, then those that it extends. */
function ownersOf(type: Type, checker: Checker): string[] {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => ownersOf(part, checker));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [
    symbol.name.replace(/^Readonly/, '').replace(/^\w+\d+Array$/, 'TypedArray'),
    ...bases.flatMap((base) => ownersOf(base, checker)),
  ];
}
