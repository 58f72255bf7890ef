import { format } from 'prettier';
import type { ESTree } from 'vite';
import type { Declaration } from './declaration-file.js';
import type { Library } from './library.js';

const unwrap = (type: ESTree.TSType): ESTree.TSType =>
  type.type === 'TSParenthesizedType' ||
  (type.type === 'TSTypeOperator' && type.operator === 'readonly')
    ? unwrap(type.typeAnnotation)
    : type;

/** The values of a type such as `(typeof LIST)[number]` or `keyof typeof TABLE`, as a union. */
export function spellOut(library: Library, { name, file, node }: Declaration): string | undefined {
  if (node.type !== 'TSTypeAliasDeclaration' || node.typeParameters) return undefined;

  function typeOfConstant(query: ESTree.TSType) {
    if (query.type !== 'TSTypeQuery' || query.exprName.type !== 'Identifier') return undefined;
    const constant = library.find(file, { name: query.exprName.name })?.node;
    const type = constant?.type === 'VariableDeclarator' && constant.id.typeAnnotation;
    return type ? unwrap((type as ESTree.TSTypeAnnotation).typeAnnotation) : undefined;
  }

  const alias = node.typeAnnotation;
  let values: ESTree.Node[] = [];
  if (alias.type === 'TSIndexedAccessType' && alias.indexType.type === 'TSNumberKeyword') {
    const list = typeOfConstant(unwrap(alias.objectType));
    if (list?.type === 'TSTupleType') values = list.elementTypes;
  } else if (alias.type === 'TSTypeOperator' && alias.operator === 'keyof') {
    const table = typeOfConstant(alias.typeAnnotation);
    if (table?.type === 'TSTypeLiteral') values = table.members;
  }
  const literals = values.map(literalOf);
  if (literals.length === 0 || literals.includes(undefined)) return undefined;
  return `type ${name} = ${literals.join(' | ')};`;
}

function literalOf(node: ESTree.Node): string | undefined {
  if (node.type === 'TSLiteralType') return literalOf(node.literal);
  if (node.type === 'TSPropertySignature' && !node.computed) return literalOf(node.key);
  if (node.type === 'Identifier') return `'${node.name}'`;
  return node.type === 'Literal' ? (node.raw ?? undefined) : undefined;
}

/** A declaration as a block of Markdown, laid out like the source. */
export async function signatureOf(library: Library, declaration: Declaration): Promise<string> {
  const code = spellOut(library, declaration) ?? declaration.code;
  const formatted = await format(code, {
    parser: 'typescript',
    printWidth: 100,
    singleQuote: true,
    objectWrap: 'collapse',
  });
  // A member's comment may hold a fence of its own.
  const fence = formatted.includes('```') ? '````' : '```';
  return `${fence}ts\n${formatted}${fence}`;
}
