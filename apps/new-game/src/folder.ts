import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';

/** A failure that the user can put right. It is printed without a stack. */
export class UsageError extends Error {}

/** Throws unless a project can be made at this absolute path without touching anything that exists. */
export function checkFolder(folder: string, clone: string): void {
  let existing = folder;
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);

  if (!statSync(existing).isDirectory()) throw new UsageError(`${existing} is a file.`);
  if ((realpathSync(existing) + sep).startsWith(realpathSync(clone) + sep)) {
    throw new UsageError(
      `${folder} is inside this clone. Name a folder outside it, such as ../my-game.`,
    );
  }
  const [first] = existing === folder ? readdirSync(folder) : [];
  if (first)
    throw new UsageError(`${folder} is not empty: it holds ${first}. Nothing was changed.`);
}
