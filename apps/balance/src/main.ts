import { parseArgs } from 'node:util';
import type { Report, Row } from './report.js';

const REPORTS: Readonly<Record<string, () => Promise<{ report: Report; versus?: Report }>>> = {
  arkanoid: () => import('./arkanoid.js'),
  'arkanoid-upgrades': () => import('./arkanoid-upgrades.js'),
  'frogger-simple': () => import('./frogger-simple.js'),
  'frogger-classic': () => import('./frogger-classic.js'),
};
const MAX_RUNS = 100_000;

function markdown(rows: readonly Row[]): string {
  const headings = Object.keys(rows[0] ?? {});
  const lines = [headings, ...rows.map((row) => headings.map((heading) => String(row[heading])))];
  const widths = headings.map((_, column) =>
    Math.max(3, ...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return lines
    .map(
      (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
    )
    .join('\n');
}

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string' }, versus: { type: 'boolean' } },
  allowPositionals: true,
});
const runs = Number(values.runs ?? 100);
const games = positionals.length > 0 ? positionals : Object.keys(REPORTS);
if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS || !games.every((id) => id in REPORTS)) {
  console.error(
    `Usage: balance [${Object.keys(REPORTS).join(' | ')}]... [--versus] [--runs 1..${MAX_RUNS}]`,
  );
  process.exit(1);
}

console.log(`Models, not people: ${runs} seeded runs for each row.`);
for (const id of games) {
  const tables = (await REPORTS[id]?.())?.[values.versus ? 'versus' : 'report']?.(runs) ?? {};
  for (const [title, rows] of Object.entries(tables))
    console.log(`\n### ${title}\n\n${markdown(rows)}`);
}
