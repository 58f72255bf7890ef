import type { ImportSummary, Settings } from '@lilypad-arcade/storage';

const SETTING_NAMES: Record<keyof Settings, string> = {
  playerName: 'name',
  muted: 'mute',
  musicVolume: 'music volume',
  effectsVolume: 'effects volume',
  reducedMotion: 'reduced motion',
  highContrast: 'high contrast',
  speed: 'game speed',
  deadZone: 'stick dead zone',
  touchPad: 'on-screen pad',
  vibration: 'vibration',
  bindings: 'controls',
};

const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Says in words what an import changed, and which settings it left as they were. */
export function describeImport(summary: ImportSummary): string {
  const added = [
    summary.scores > 0 && counted(summary.scores, 'score'),
    summary.records > 0 && counted(summary.records, 'replay'),
    summary.saves > 0 && counted(summary.saves, 'unfinished run'),
    summary.sets > 0 && counted(summary.sets, 'set'),
    summary.levels > 0 && counted(summary.levels, 'level'),
    summary.settings > 0 && counted(summary.settings, 'setting'),
    summary.progress > 0 && `progress in ${counted(summary.progress, 'game')}`,
    summary.standings > 0 && `progress in ${counted(summary.standings, 'set')}`,
  ].filter((part) => part !== false);
  const kept = (Object.keys(summary.skippedSettings) as (keyof Settings)[]).map(
    (name) => SETTING_NAMES[name],
  );
  const sentences = [
    added.length > 0 && `Added ${list(added)}.`,
    summary.updatedScores > 0 && `Updated ${counted(summary.updatedScores, 'score')}.`,
    kept.length > 0 && `Kept your own settings, where the backup's differ: ${list(kept)}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing to add: this backup holds nothing new.';
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
