import { fileURLToPath } from 'node:url';
import { readConfigFileAndWriteSchema } from '@lit/localize-tools/lib/config.js';
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import {
  sortProgramMessages,
  type Message,
  type ProgramMessage,
} from '@lit/localize-tools/lib/messages.js';
import type { Config } from '@lit/localize-tools/lib/types/config.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import fastGlob from 'fast-glob';
import { patternOf } from './pattern.js';
import { mergeUses, readMessages } from './source.js';
import { readXliff } from './xliff.js';

const CONFIG_FILE = fileURLToPath(new URL('../../../lit-localize.json', import.meta.url));

/** A message and its translation, each as text with `{0}` for the first value. */
export interface Entry {
  id: string;
  english: string;
  /** There is none while the target is missing or blank. */
  translation: string | undefined;
}

/** The messages in the source, and their translations. */
export class Project {
  readonly config: Config;
  /** A message once for each file that has it. */
  readonly uses: readonly ProgramMessage[];
  /** Each message once. */
  readonly messages: readonly ProgramMessage[];
  readonly #targets: Map<Locale, Message[]>;

  constructor(configFile: string = CONFIG_FILE) {
    const config = (this.config = readConfigFileAndWriteSchema(configFile));
    this.uses = readMessages(
      fastGlob.sync(config.inputFiles ?? [], { cwd: config.baseDir, absolute: true }),
    );
    this.messages = mergeUses(this.uses);
    this.#targets = new Map(config.targetLocales.map((tag) => [tag, readXliff(config, tag)]));
  }

  /** Every message, with its translation into a language. */
  entriesIn(language: string): Entry[] {
    const targets = new Map(
      this.#targets.get(language as Locale)?.map(({ name, contents }) => [name, contents]),
    );
    return this.messages.map(({ name, contents }) => {
      const text = patternOf(targets.get(name) ?? [], contents);
      return {
        id: name,
        english: patternOf(contents),
        translation: text.trim() ? text : undefined,
      };
    });
  }

  /** The English of each message that a language lacks. */
  untranslatedIn(language: string): string[] {
    return this.entriesIn(language).flatMap(({ english, translation }) =>
      translation ? [] : [english],
    );
  }

  /** Brings the XLIFF files up to date with the source: the project's own, or those in a folder. */
  async writeInterchangeFiles(xliffDir?: string): Promise<void> {
    const { config } = this;
    await makeFormatter(
      xliffDir ? { ...config, interchange: { format: 'xliff', xliffDir } } : config,
    ).writeOutput(sortProgramMessages([...this.messages]), this.#targets);
  }
}
