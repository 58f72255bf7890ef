import { LinkQuery, readingsOf } from '@lilypad-arcade/cabinet';
import { defineMessage, str } from '@lilypad-arcade/cabinet/localize';
import type { Round } from './rules/index.js';
import { hasBreakable, rowsOf } from './levels/layout.js';
import { LevelTextError } from './levels/level-text-error.js';
import { formatLevels, parseLevels } from './levels/level-text.js';

/** These marks mean something in an address or in chat, so letters that are no bricks stand in. */
const MARKS = '#*!=@';
const STAND_INS = 'XMDEA';

/** What a quoted break, one inside an escape, or escaping once more, leaves of a title's letters. */
const GARBLED = /\uFFFD|\n>|%[C-F][\dA-F]%[89AB]|%(\s+[2-7]|[2-7]\s+)[\dA-F]/;

/** The query of a link that holds a level. Its size comes last, so that a cut-off link shows. */
export function levelQuery({ name, author, layout, bonuses }: Round): URLSearchParams {
  const rows = rowsOf(layout);
  return new LinkQuery({
    bricks: substitute(rows.join('-'), MARKS, STAND_INS),
    ...(bonuses !== undefined && { bonuses: rowsOf(bonuses).join('-') }),
    title: name,
    ...(author && { author }),
    size: sizeOf(rows, bonuses !== undefined),
  });
}

/** The level in a link, even one that was passed on. A damaged one throws a `LevelTextError`. */
export function readLevelLink(link: string): Round | undefined {
  const readings = readingsOf(link).sort((first, second) => doubtOf(first) - doubtOf(second));
  let fault: LevelTextError | undefined;
  for (const query of readings) {
    try {
      const round = readLevelQuery(query);
      if (round) return round;
    } catch (error) {
      if (!(error instanceof LevelTextError)) throw error;
      fault = error;
    }
  }
  if (fault) throw fault;
  return undefined;
}

/** Nothing checks a title or an author, so a reading in which one is lost or garbled is tried last. */
function doubtOf(query: URLSearchParams): number {
  const texts = [query.get('title'), query.get('author')];
  return texts.filter((text) => text === null || GARBLED.test(text)).length;
}

function readLevelQuery(query: URLSearchParams): Round | undefined {
  const bricks = query.get('bricks');
  if (bricks === null) return undefined;
  const rows = substitute(bricks.toUpperCase(), STAND_INS, MARKS).split('-');
  const bonuses = query.get('bonuses')?.replaceAll('-', '\n');
  if (query.get('size') !== sizeOf(rows, bonuses !== undefined)) {
    throw new LevelTextError(
      defineMessage(str`part of it is missing.`, { desc: 'Follows “This level link is damaged:”' }),
    );
  }
  const level: Round = {
    name: query.get('title') ?? '',
    author: query.get('author') ?? '',
    layout: rows.join('\n'),
    ...(bonuses !== undefined && { bonuses }),
  };
  const [round] = parseLevels(formatLevels([level]));
  if (!round || !hasBreakable(round.layout)) {
    throw new LevelTextError(
      defineMessage(str`it has nothing to break.`, {
        desc: 'Follows “This level link is damaged:”',
      }),
    );
  }
  return round;
}

/** Bonuses count as a second layer, so that a link that has lost them shows. */
function sizeOf(rows: readonly string[], withBonuses: boolean): string {
  return `${rows[0]?.length}x${rows.length}${withBonuses ? 'x2' : ''}`;
}

function substitute(text: string, from: string, to: string): string {
  return Array.from(text, (character) => to[from.indexOf(character)] ?? character).join('');
}
