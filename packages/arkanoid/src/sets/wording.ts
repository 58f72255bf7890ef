import type { StoredSet } from '@lilypad-arcade/storage';
import type { Round } from '../rules/rounds.js';
import type { FileReport } from './import-files.js';

/** A number as players read it: "1,000". */
export function figure(count: number): string {
  return count.toLocaleString('en');
}

/** What came of an import, in all. Each file's own fault is in its report. */
export function describeImport(reports: readonly FileReport[]): string {
  const added = reports.flatMap((report) => (report.outcome === 'added' ? report : []));
  const levels = added.reduce((sum, report) => sum + report.levels, 0);
  const skipped = added.reduce((sum, report) => sum + report.skipped, 0);
  const count = (wanted: string): number =>
    reports.filter(({ outcome }) => outcome === wanted).length;
  return [
    levels === 1
      ? 'Added 1 set with 1 level.'
      : plural(
          added.length,
          `Added 1 set with ${figure(levels)} levels.`,
          `Added # sets with ${figure(levels)} levels.`,
        ),
    plural(
      skipped,
      'Skipped 1 level with nothing to break.',
      'Skipped # levels with nothing to break.',
    ),
    plural(count('known'), '1 file was already here.', '# files were already here.'),
    plural(count('failed'), '1 file could not be imported.', '# files could not be imported.'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The message for a number, which takes the place of its `#`. There is none for 0. */
export function plural(count: number, one: string, many: string): string {
  if (count === 0) return '';
  return count === 1 ? one : many.replace('#', figure(count));
}

/** What a set is called. The player's own has no record. */
export function setName(set: StoredSet | undefined): string {
  return set ? set.name.trim() || 'Unnamed set' : 'Your set';
}

/** What a level is called. A file may give it no name. */
export function levelName({ name }: Pick<Round, 'name'>): string {
  return name.trim() || 'Untitled';
}
