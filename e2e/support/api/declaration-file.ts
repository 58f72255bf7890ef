import { readFileSync } from 'node:fs';
import { parseSync, Visitor, type ESTree } from 'vite';

/** A name in another module, or with no `from`, in this one. */
export interface Reference {
  name: string;
  from?: string;
}

/** One name that a file declares, with all its overloads. */
export interface Declaration {
  name: string;
  file: string;
  isValue: boolean;
  /** Its doc comment, as Markdown. */
  comment: string;
  /** What a user can see of it, members' comments included. */
  code: string;
  node: ESTree.Node;
  mentions: Reference[];
}

/** What a `.d.ts` file holds. */
export interface DeclarationFile {
  declarations: Map<string, Declaration>;
  imports: Map<string, Reference>;
  exports: Map<string, Reference & { isTypeOnly: boolean }>;
  /** The modules of its `export * from`. */
  exportsAllOf: string[];
  /** Its `declare global` and `declare module` blocks. */
  augmentations: Declaration[];
}

/** A place in a file that the reference replaces with `text`, or that mentions another name. */
interface Mark {
  start: number;
  end: number;
  text?: string;
  mention?: Reference;
}

const nameOf = (node: ESTree.ModuleExportName) => ('name' in node ? node.name : node.value);

/** The `a` of `a.b.c`. */
function rootOf(node: ESTree.Node): string {
  if (node.type === 'TSQualifiedName') return rootOf(node.left);
  if (node.type === 'MemberExpression') return rootOf(node.object);
  return node.type === 'Identifier' ? node.name : '';
}

/** Parses a `.d.ts` file. */
export function readDeclarationFile(file: string): DeclarationFile {
  const text = readFileSync(file, 'utf8');
  const { program, comments, errors } = parseSync(file, text);
  if (errors.length > 0) throw new Error(`${file} cannot be parsed. ${errors[0].message}`);

  const commentBefore = ({ start }: ESTree.Span) =>
    comments.find(
      ({ value, end }) => value.startsWith('*') && end <= start && !text.slice(end, start).trim(),
    );

  const marks: Mark[] = [];
  const typeParameters: (ESTree.Span & { name: string })[] = [];
  const mention = (node: ESTree.Node) =>
    void marks.push({ start: node.start, end: node.end, mention: { name: rootOf(node) } });
  new Visitor({
    TSTypeReference: ({ typeName }) => mention(typeName),
    TSTypeQuery: ({ exprName }) => mention(exprName),
    TSInterfaceHeritage: ({ expression }) => mention(expression),
    TSClassImplements: ({ expression }) => mention(expression),
    ClassDeclaration({ superClass }) {
      if (superClass) mention(superClass);
    },
    TSTypeParameter: ({ start, end, name }) =>
      void typeParameters.push({ start, end, name: name.name }),
    TSImportType({ start, qualifier, source }) {
      if (!qualifier) return;
      const mention = { name: rootOf(qualifier), from: source.value };
      marks.push({ start, end: qualifier.start, text: '', mention });
    },
    ClassBody({ body }) {
      for (const member of body) {
        const isPrivate =
          ('accessibility' in member && member.accessibility === 'private') ||
          ('key' in member && member.key.type === 'PrivateIdentifier');
        const { start } = commentBefore(member) ?? member;
        if (isPrivate) marks.push({ start, end: member.end, text: '' });
      }
    },
  }).visit(program);
  marks.sort((first, second) => first.start - second.start);

  function describe(name: string, node: ESTree.Node, statement: ESTree.Node): Declaration {
    const isInside = ({ start, end }: ESTree.Span) => start >= node.start && end <= node.end;
    const inside = marks.filter(isInside);
    const generics = typeParameters.filter(isInside).map(({ name }) => name);
    let code = '';
    let position = node.start;
    for (const mark of inside.filter((mark) => mark.text !== undefined)) {
      code += text.slice(position, mark.start) + mark.text;
      position = mark.end;
    }
    code += text.slice(position, node.end);
    return {
      name,
      file,
      node,
      isValue: node.type !== 'TSInterfaceDeclaration' && node.type !== 'TSTypeAliasDeclaration',
      comment: (commentBefore(statement)?.value ?? '')
        .replace(/^[ \t]*\* ?/gm, '')
        .replace(
          /^@(\w+) (?:\{.*?\} )?(?:(\S+) )?- /gm,
          (_, tag, name = '') => `- \`${`${tag} ${name}`.trim()}\`: `,
        )
        .trim(),
      code: node.type === 'VariableDeclarator' ? `const ${code}` : code,
      mentions: inside
        .flatMap(({ mention }) => mention ?? [])
        .filter(({ name, from }) => from || !generics.includes(name)),
    };
  }

  const result: DeclarationFile = {
    declarations: new Map(),
    imports: new Map(),
    exports: new Map(),
    exportsAllOf: [],
    augmentations: [],
  };

  /** Notes what a statement declares, and returns the names. */
  function declare(declared: ESTree.Node, statement: ESTree.Node): string[] {
    const nodes = declared.type === 'VariableDeclaration' ? declared.declarations : [declared];
    return nodes.flatMap((node) => {
      if (!('id' in node) || !node.id) return [];
      const name = rootOf(node.id);
      const next = describe(name, node, statement);
      if (node.type === 'TSModuleDeclaration' && node.kind !== 'namespace') {
        result.augmentations.push(next);
        return [];
      }
      next.code = next.code.replace(/^declare /, '');
      const earlier = result.declarations.get(name);
      result.declarations.set(name, earlier ? merge(earlier, next) : next);
      return name;
    });
  }

  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration') {
      for (const specifier of statement.specifiers) {
        const name = 'imported' in specifier ? nameOf(specifier.imported) : 'default';
        result.imports.set(specifier.local.name, { name, from: statement.source.value });
      }
    } else if (statement.type === 'ExportNamedDeclaration') {
      for (const name of statement.declaration ? declare(statement.declaration, statement) : []) {
        result.exports.set(name, { name, isTypeOnly: false });
      }
      for (const { local, exported, exportKind } of statement.specifiers) {
        const isTypeOnly = statement.exportKind === 'type' || exportKind === 'type';
        const from = statement.source?.value;
        result.exports.set(nameOf(exported), { name: nameOf(local), from, isTypeOnly });
      }
    } else if (statement.type === 'ExportAllDeclaration' && !statement.exported) {
      result.exportsAllOf.push(statement.source.value);
    } else if (statement.type.startsWith('Export')) {
      throw new Error(`${file} has a default or namespace export. Export each thing by its name.`);
    } else {
      declare(statement, statement);
    }
  }
  return result;
}

/** Joins overloads, or a type and a value of one name. */
function merge(first: Declaration, second: Declaration): Declaration {
  return {
    ...first,
    isValue: first.isValue || second.isValue,
    comment: `${first.comment}\n\n${second.comment}`.trim(),
    code: `${first.code}\n${second.code}`,
    mentions: [...first.mentions, ...second.mentions],
  };
}
