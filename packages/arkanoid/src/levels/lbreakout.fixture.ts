/** Some rows, filled up to LBreakout's 14 by 18. */
export function fullGrid(...rows: string[]): string {
  return Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.')).join('\n');
}

/** The 41 lines of a level in LBreakout's format. */
export function lbreakoutLevel({
  author = 'Ann',
  name = 'Reeds',
  bricks = ['.de', 'E*a'],
  bonus = ['.+', '..5'],
} = {}): string {
  return `Level:\n${author}\n${name}\nBricks:\n${fullGrid(...bricks)}\nBonus:\n${fullGrid(...bonus)}\n`;
}
