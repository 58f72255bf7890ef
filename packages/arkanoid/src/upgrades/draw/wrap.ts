import { activeLocale } from '@lilypad-arcade/cabinet/localize';

/** A translator marks with this where a long word may be hyphenated. */
const SOFT_HYPHEN = '\u00ad';
const ENDS_IN_GAP = /[ \-、。！？]$/;
const ENDS_IN_LETTER = /[\p{L}\p{M}]$/u;
const STARTS_WITH_LETTER = /^[\p{L}\p{N}]/u;
const STARTS_NO_LINE = /^[\s\p{Pe}\p{Pf}!?:;%、。！？ーっゃゅょッャュョ]/u;

/** Breaks text into lines that `fit`. A word that is too long for any line gets one to itself. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of piecesOf(text)) {
    const longer = `${lines.at(-1)}${piece}`;
    if (lines.length > 0 && fits(finish(longer))) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map(finish);
}

/** The stretches between which a line may end: words, each with its punctuation and space. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  const words = new Intl.Segmenter(activeLocale().tag, { granularity: 'word' });
  for (const { segment } of words.segment(text)) {
    const last = pieces.at(-1);
    if (last === undefined || mayBreak(last, segment)) pieces.push(segment);
    else pieces[pieces.length - 1] = last + segment;
  }
  return pieces.flatMap((piece) => piece.split(new RegExp(`(?<=${SOFT_HYPHEN})`)));
}

function mayBreak(before: string, after: string): boolean {
  // Two words touch only in a script that has no spaces, such as Japanese.
  const wordsTouch = ENDS_IN_LETTER.test(before) && STARTS_WITH_LETTER.test(after);
  return (wordsTouch || ENDS_IN_GAP.test(before)) && !STARTS_NO_LINE.test(after);
}

function finish(line: string): string {
  return line.trimEnd().replaceAll(SOFT_HYPHEN, '') + (line.endsWith(SOFT_HYPHEN) ? '-' : '');
}
