import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { extractMessagesFromProgram } from '@lit/localize-tools/lib/program-analysis.js';
import { stringifyDiagnostics } from '@lit/localize-tools/lib/typescript.js';

/** The tools read source with a compiler of their own. */
const ts = createRequire(import.meta.resolve('@lit/localize-tools/package.json'))('typescript');

const CONFIG_FILE = fileURLToPath(new URL('../../lit-localize.json', import.meta.url));
const MARK = /\b(?:msg|richMsg|defineMessage)\(/;

/** The messages in the source, and their translations. */
export class Project extends RuntimeLitLocalizer {
  #program;

  constructor() {
    super(readConfigFileAndWriteSchema(CONFIG_FILE));
  }

  /** Only the files with messages and the functions that mark them, which is ten times quicker than all. */
  get program() {
    if (this.#program) return this.#program;
    const options = {
      target: ts.ScriptTarget.ESNext,
      module: ts.ModuleKind.NodeNext,
      customConditions: ['lilypad-source'],
      noLib: true,
      types: [],
    };
    const hasMessages = (file) => MARK.test(readFileSync(file, 'utf8'));
    const roots = this.filesAndCompilerOptions.fileNames.filter(hasMessages).sort();
    const host = ts.createCompilerHost(options, true);
    const read = host.getSourceFile.bind(host);
    host.getSourceFile = (file, ...rest) =>
      roots.includes(file) || file.includes('localiz') ? read(file, ...rest) : undefined;
    return (this.#program = ts.createProgram(roots, options, host));
  }

  /** The messages that a package shows. It throws if one is not well formed. */
  messagesOf(name) {
    const { program } = this;
    const { messages, errors } = extractMessagesFromProgram({
      getTypeChecker: () => program.getTypeChecker(),
      getSourceFiles: () =>
        program.getSourceFiles().filter(({ fileName }) => packageOf(fileName) === name),
    });
    if (errors.length > 0) throw new Error(stringifyDiagnostics(errors));
    return messages;
  }

  /** The folders of the packages that have messages. */
  get packages() {
    return [...new Set(this.program.getRootFileNames().map(packageOf))];
  }
}

function packageOf(file) {
  return /.*\/(packages\/[^/]+(?=\/src\/)|apps\/portal)/.exec(file)?.[1];
}
