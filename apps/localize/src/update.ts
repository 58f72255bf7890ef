import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { faultsOf } from './faults.js';
import { localeModules } from './modules.js';
import type { Project } from './project.js';

/**
 * Brings the XLIFF files up to date with the source, and writes each package's locale modules from
 * them. If a message or a translation is at fault, it throws and writes nothing.
 */
export async function update(project: Project): Promise<void> {
  const faults = faultsOf(project);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  await project.writeInterchangeFiles();
  for (const [folder, files] of localeModules(project)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  }
}
