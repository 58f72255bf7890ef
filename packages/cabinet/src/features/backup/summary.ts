import type { ImportSummary } from '@lilypad-arcade/storage';

/** Says in words what an import changed. */
export function describeImport(summary: ImportSummary): string {
  const added = [
    summary.scores > 0 && counted(summary.scores, 'score'),
    summary.levels > 0 && counted(summary.levels, 'level'),
    summary.settings > 0 && counted(summary.settings, 'setting'),
    summary.progress > 0 && `progress in ${counted(summary.progress, 'game')}`,
  ].filter((part) => part !== false);
  const sentences = [
    added.length > 0 && `Added ${new Intl.ListFormat('en-GB').format(added)}.`,
    summary.updatedScores > 0 && `Updated ${counted(summary.updatedScores, 'score')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing to add: this backup holds nothing new.';
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
