import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { UsageError } from './usage.js';

/** Where a database is. */
export interface Location {
  /** What opens it. This may hold a password. */
  target: string;
  /** What to call it in a message. */
  label: string;
}

/** The database that the user named, or else the file in their data folder. */
export function locate(named?: string): Location {
  const target = named ?? join(envPaths('lilypad-arcade', { suffix: '' }).data, 'scores.sqlite');
  const label = hidePassword(target);
  if (/^postgres(ql)?:\/\//i.test(target)) return { target, label };
  // Otherwise a mistyped address would become a file, with the password in its name.
  if (/:\/\/|^postgres(ql)?:|password=/i.test(target)) {
    throw new UsageError(`A database is a file or begins with postgres://, unlike "${label}".`);
  }
  return { target: resolve(target), label: resolve(target) };
}

/** Takes the user and password out of a database's address, even one too malformed to parse. */
export function hidePassword(text: string): string {
  return text.replace(/(password=).*/is, '$1…').replace(/(:\/*).*@/s, '$1');
}
