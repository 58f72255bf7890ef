import { dirname, resolve } from 'node:path';
import {
  readDeclarationFile,
  type Declaration,
  type DeclarationFile,
  type Reference,
} from './declaration-file.js';

/** A module that users import. */
export interface EntryPoint {
  /** The folder of its package. */
  folder: string;
  specifier: string;
  /** The path of its `.d.ts` file. */
  declarations: string;
}

/** A name that an entry point exports. One that another project declares has only `from`. */
export interface Export {
  name: string;
  isValue: boolean;
  declaration?: Declaration;
  from?: string;
}

/** Follows names through the declaration files of some packages. */
export class Library {
  readonly entryPoints: readonly EntryPoint[];
  readonly #files = new Map<string, DeclarationFile>();

  constructor(entryPoints: readonly EntryPoint[]) {
    this.entryPoints = entryPoints;
  }

  read(file: string): DeclarationFile {
    if (!this.#files.has(file)) this.#files.set(file, readDeclarationFile(file));
    return this.#files.get(file)!;
  }

  /** All that a file exports, its re-exports included. */
  exportsOf(file: string): Export[] {
    const { exports, exportsAllOf } = this.read(file);
    const names = new Set(exports.keys());
    for (const from of exportsAllOf) {
      const other = this.#fileOf(file, from);
      if (!other) throw new Error(`${file} exports all of ${from}. Export each thing by its name.`);
      for (const { name } of this.exportsOf(other)) names.add(name);
    }
    return [...names].map((name) => this.#exported(file, name)!);
  }

  /** The declaration of a name as a file uses it. A global or another project's has none. */
  find(file: string, reference: Reference): Declaration | undefined {
    return this.#follow(file, reference)?.declaration;
  }

  /** The other declarations that one mentions. */
  mentionedBy(declaration: Declaration): Declaration[] {
    const found = declaration.mentions.flatMap((name) => this.find(declaration.file, name) ?? []);
    return [...new Set(found)].filter((other) => other !== declaration);
  }

  #follow(file: string, { name, from }: Reference): Export | undefined {
    if (from) {
      const other = this.#fileOf(file, from);
      return other ? this.#exported(other, name) : { name, isValue: true, from };
    }
    const { declarations, imports } = this.read(file);
    const declaration = declarations.get(name);
    if (declaration) return { name, isValue: declaration.isValue, declaration };
    const imported = imports.get(name);
    return imported && this.#follow(file, imported);
  }

  #exported(file: string, name: string): Export | undefined {
    const { exports, exportsAllOf } = this.read(file);
    const own = exports.get(name);
    const found = own
      ? this.#follow(file, own)
      : exportsAllOf.map((from) => this.#follow(file, { name, from })).find(Boolean);
    return found && { ...found, name, isValue: found.isValue && !own?.isTypeOnly };
  }

  #fileOf(importer: string, from: string): string | undefined {
    if (from.startsWith('.')) return resolve(dirname(importer), from.replace(/\.js$/, '.d.ts'));
    const entryPoint = this.entryPoints.find(({ specifier }) => specifier === from);
    return entryPoint && resolve(entryPoint.declarations);
  }
}
