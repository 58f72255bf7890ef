import { readFileSync } from 'node:fs';
import type { ProgramMessage } from '@lit/localize-tools/lib/messages.js';
import { extractMessagesFromProgram } from '@lit/localize-tools/lib/program-analysis.js';
import { stringifyDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import ts from 'typescript';
import { patternOf } from './pattern.js';

const MARK = /\b(?:msg|richMsg|defineMessage)\(/;
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.NodeNext,
  customConditions: ['lilypad-source'],
  noLib: true,
  types: [],
};

/** The messages of each of these files. It throws if one cannot be extracted. */
export function readMessages(files: readonly string[]): ProgramMessage[] {
  const roots = files.filter((file) => MARK.test(readFileSync(file, 'utf8'))).sort();
  const host = ts.createCompilerHost(OPTIONS, true);
  const read = host.getSourceFile.bind(host);
  // Only the files with messages and the functions that mark them, which is ten times quicker than all.
  host.getSourceFile = (file, ...rest) =>
    roots.includes(file) || file.includes('localiz') ? read(file, ...rest) : undefined;
  const program = ts.createProgram(roots, OPTIONS, host);
  // File by file, since the tools would keep only the first use of a message.
  return roots.flatMap((root) => {
    const { messages, errors } = extractMessagesFromProgram({
      ...program,
      getSourceFiles: () => program.getSourceFiles().filter(({ fileName }) => fileName === root),
    });
    if (errors.length > 0) throw new Error(stringifyDiagnostics(errors));
    return messages;
  });
}

/** Each message once, with the descriptions of all its uses. It throws if an id has two texts. */
export function mergeUses(uses: readonly ProgramMessage[]): ProgramMessage[] {
  const merged = new Map<string, ProgramMessage>();
  for (const use of uses) {
    const first = merged.get(use.name) ?? { ...use };
    merged.set(use.name, first);
    const [known, text] = [patternOf(first.contents), patternOf(use.contents)];
    if (known !== text)
      throw new Error(`The id "${use.name}" names both "${known}" and "${text}".`);
    if (use.desc && !first.desc?.includes(use.desc))
      first.desc = first.desc ? `${first.desc} / ${use.desc}` : use.desc;
  }
  return [...merged.values()];
}
