import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkFolder, UsageError } from './folder.js';
import { packPackages } from './packages.js';
import { writeProject } from './project.js';

const CLONE = fileURLToPath(new URL('../../..', import.meta.url));
const USAGE = `Usage: npx --yes pnpm new-game FOLDER

Makes a project with a small game in its own arcade. The folder must be outside this clone, and
new or empty. The game is named after it.`;

function main([given, ...rest]: string[]): void {
  if (given === '--help' || given === '-h') return console.log(USAGE);
  if (!given || given.startsWith('-') || rest.length > 0) throw new UsageError(USAGE);
  // A script runs in the clone's root, wherever it was called from.
  const folder = resolve(process.env.INIT_CWD ?? '.', given);
  checkFolder(folder, CLONE);
  console.log('Building and packing the packages…');
  writeProject(folder, packPackages(CLONE));
  console.log(`Your game is in ${folder}. In that folder:

  npm install
  npm run dev    # play it, with a reload on every edit
  npm test`);
}

try {
  main(process.argv.slice(2));
} catch (error) {
  // An error with a system call, such as a folder that cannot be written, names its own cause.
  if (!(error instanceof UsageError || (error instanceof Error && 'syscall' in error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
