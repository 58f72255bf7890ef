import type { StorageFault } from '@lilypad-arcade/storage';
import { msg, str } from '../localize.js';

/** Says what is wrong with a backup, or which limit has been reached. */
export function describeFault(fault: StorageFault): string {
  switch (fault.code) {
    case 'unreadable':
      return msg('The file cannot be read. It may have been moved or changed.');
    case 'empty':
      return msg('The file is empty.');
    case 'not-utf-8':
      return msg(
        'The file is not UTF-8 text. If it is a backup, it was saved in an encoding such as Windows-1252 ("ANSI"), which would garble its names. Save it as UTF-8.',
      );
    case 'not-json':
      return msg('The file is not an arcade backup: it is not complete JSON in UTF-8.');
    case 'not-a-backup':
      return msg('The file is JSON, but not an arcade backup.');
    case 'cut-off':
      return msg('The backup is cut off, or has lost a bracket or a quotation mark.');
    case 'bad-json':
      return msg(
        'The backup is damaged: it is no longer valid JSON. An edit may have left a stray comma, a comment or other text in it.',
      );
    case 'bad-entry':
      return msg('Part of the file is not valid.');
    case 'too-deep':
      return msg(str`The file is nested over ${fault.limit} deep, as no backup is.`);
    case 'too-many-values':
      return msg(
        str`The file is too large: it has over ${fault.limit} {0, plural, one {value} other {values}}.`,
      );
    case 'file-too-large':
      return msg(
        str`The file is too large: ${fault.megabytes} MB, and the limit is ${fault.limit} MB.`,
      );
    case 'backup-too-large':
      return msg(
        str`The backup would be too large: ${fault.megabytes} MB, and the limit is ${fault.limit} MB.`,
      );
    case 'newer-backup':
      return msg(
        str`The backup comes from a newer arcade: it is version ${fault.version}, and this one reads up to version ${fault.limit}.`,
      );
    case 'too-many-sets':
      return msg(
        str`There is room for ${fault.limit} {0, plural, one {set} other {sets}}. Delete one first.`,
      );
    case 'too-many-levels':
      return msg(
        str`There is room for ${fault.limit} {0, plural, one {level} other {levels}} in all. Delete a set first.`,
      );
  }
}
