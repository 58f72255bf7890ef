import type { ImportSummary, Settings } from '@lilypad-arcade/storage';
import { defineMessage, formatList, msg, str, translate, type Message } from '../../localize.js';

const SETTING_NAMES: Record<keyof Settings, string> = {
  playerName: defineMessage('name', { desc: 'A setting, in a list within a sentence.' }),
  muted: defineMessage('mute', { desc: 'A setting, in a list within a sentence.' }),
  musicVolume: defineMessage('music volume'),
  effectsVolume: defineMessage('effects volume'),
  reducedMotion: defineMessage('reduced motion'),
  highContrast: defineMessage('high contrast'),
  speed: defineMessage('game speed'),
  deadZone: defineMessage('stick dead zone'),
  touchPad: defineMessage('on-screen pad'),
  vibration: defineMessage('vibration', { desc: 'A setting, in a list within a sentence.' }),
  language: defineMessage('language', { desc: 'A setting, in a list within a sentence.' }),
  bindings: defineMessage('controls', { desc: 'A setting, in a list within a sentence.' }),
};

/** Says how many replays a backup had no room for. */
export function describeOmitted(count: number): Message {
  return defineMessage(
    str`It has every score, but had no room for ${count} {0, plural, one {replay, which stays} other {replays, which stay}} only in this browser.`,
    { desc: 'Said of a backup file.' },
  );
}

/** Says in words what an import changed, and which settings it left as they were. */
export function describeImport(summary: ImportSummary): string {
  const { updatedScores, skippedSettings } = summary;
  const added = additionsOf(summary);
  const kept = (Object.keys(skippedSettings) as (keyof Settings)[]).map((name) =>
    translate(SETTING_NAMES[name]),
  );
  const sentences = [
    added.length > 0 &&
      msg(str`Added ${formatList(added)}.`, {
        desc: 'Takes a list such as "3 scores and 1 level". Word it so that no verb agrees with the list.',
      }),
    updatedScores > 0 &&
      msg(str`Updated ${updatedScores} {0, plural, one {score} other {scores}}.`),
    kept.length > 0 &&
      msg(str`Kept your own settings, where the backup's differ: ${formatList(kept)}.`),
  ];
  return (
    sentences.filter(Boolean).join(' ') || msg('Nothing to add: this backup holds nothing new.')
  );
}

function additionsOf(summary: ImportSummary): string[] {
  const { scores, records, saves, sets, levels, settings, progress, standings } = summary;
  return [
    scores > 0 && msg(str`${scores} {0, plural, one {score} other {scores}}`),
    records > 0 && msg(str`${records} {0, plural, one {replay} other {replays}}`),
    saves > 0 && msg(str`${saves} {0, plural, one {unfinished run} other {unfinished runs}}`),
    sets > 0 && msg(str`${sets} {0, plural, one {set} other {sets}}`),
    levels > 0 && msg(str`${levels} {0, plural, one {level} other {levels}}`),
    settings > 0 && msg(str`${settings} {0, plural, one {setting} other {settings}}`),
    progress > 0 && msg(str`progress in ${progress} {0, plural, one {game} other {games}}`),
    standings > 0 && msg(str`progress in ${standings} {0, plural, one {set} other {sets}}`),
  ].filter((part) => part !== false);
}
