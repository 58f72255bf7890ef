import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { isBreakable } from '../levels/layout.js';
import { isBonusKind } from '../rules/content/bonuses.js';
import type { Round } from '../rules/rounds.js';
import { sealedBricks } from './reach.js';

/** What the level holds, and whether it can be played and cleared. */
export function verdict(level: Round): TemplateResult {
  const { near, far } = sealedBricks(level);
  const bricks = Array.from(level.layout).filter(isBreakable).length;
  let error = '';
  if (bricks === 0) error = msg('Nothing to break yet. Paint a brick that is not a wall.');
  else if (far.length > 0)
    error = msg(
      str`Play will stall until fireflies reach ${far.length} {0, plural, one {brick} other {bricks}}, marked with a cross. Open a gap in the walls.`,
    );
  const aside =
    near.length > 0
      ? msg(
          str`Only fireflies can reach ${near.length} {0, plural, one {brick} other {bricks}}, marked with a ring.`,
        )
      : '';
  return html`
    <div class="verdict">
      <p class="warning" role="status">${error}</p>
      ${error ? nothing : html`<p>${msg(str`${bricks} {0, plural, one {brick} other {bricks}} to break.`)} ${describeDrops(level)} <span class="note">${aside}</span></p>`}
    </div>
  `;
}

function describeDrops({ bonuses }: Round): string {
  if (bonuses === undefined) return msg('Capsules fall at random.');
  const count = Array.from(bonuses).filter(isBonusKind).length;
  if (count === 0) return msg('No bonus or capsule falls.');
  return msg(str`${count} {0, plural, one {bonus is} other {bonuses are}} placed.`);
}
