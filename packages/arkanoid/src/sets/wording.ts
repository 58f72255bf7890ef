import { msg, str } from '@lilypad-arcade/cabinet/localize';
import type { FileReport } from './import-files.js';

/** What came of an import, in all. Each file's own fault is in its report. */
export function describeImport(reports: readonly FileReport[]): string {
  const added = reports.flatMap((report) => (report.outcome === 'added' ? report : []));
  const levels = added.reduce((sum, report) => sum + report.levels, 0);
  const skipped = added.reduce((sum, report) => sum + report.skipped, 0);
  const known = reports.filter(({ outcome }) => outcome === 'known').length;
  const failed = reports.filter(({ outcome }) => outcome === 'failed').length;
  return [
    added.length > 0 &&
      msg(
        str`Added ${added.length} {0, plural, one {set} other {sets}} with ${levels} {1, plural, one {level} other {levels}}.`,
      ),
    skipped > 0 &&
      msg(str`Skipped ${skipped} {0, plural, one {level} other {levels}} with nothing to break.`),
    known > 0 && msg(str`${known} {0, plural, one {file was} other {files were}} already here.`),
    failed > 0 && msg(str`${failed} {0, plural, one {file} other {files}} could not be imported.`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Where a file that was added lost a part of a line, if it did. */
export function describeTrimmed(report: FileReport): string | undefined {
  const lines = report.outcome === 'added' ? report.trimmedLines : [];
  if (lines.length === 0) return undefined;
  return msg(
    str`An unknown cell or the end of a long name was left out on ${lines.length} {0, plural, one {line} other {lines}}, first on line ${String(lines[0])}.`,
  );
}

/** The size of a set, on its own. */
export function levelCount(count: number): string {
  return msg(str`${count} {0, plural, one {level} other {levels}}`);
}
