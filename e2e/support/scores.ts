import { expect, type Page } from '@playwright/test';
import { fixture, importBackup } from './storage.js';

/** Stores scores, by way of a backup. */
export async function addScores(page: Page, runs: [game: string, mode: string, score: number][]) {
  const scores = runs.map(([game, mode, score], index) => {
    return { id: `run-${index}`, game, mode, score, name: 'Pip', level: 1, date: index };
  });
  const backup = { ...JSON.parse(fixture('backup-v2')), scores, saves: [] };
  await importBackup(page, JSON.stringify(backup));
  await expect(page.getByText(`Added ${runs.length} score`)).toBeVisible();
}
