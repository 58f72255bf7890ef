import { html, nothing, type TemplateResult } from 'lit';
import { ALL_BRICKS, isBrickKind } from '../rules/content/all-bricks.js';
import { isBonusKind } from '../rules/content/bonuses.js';
import type { Round } from '../rules/rounds.js';
import { plural } from '../sets/wording.js';
import { sealedBricks } from './reach.js';
import { counted } from './wording.js';

/** What the level holds, and whether it can be played and cleared. */
export function verdict(level: Round): TemplateResult {
  const { near, far } = sealedBricks(level);
  const bricks = Array.from(level.layout).filter(
    (kind) => isBrickKind(kind) && ALL_BRICKS[kind].breakable,
  ).length;
  let error = '';
  if (bricks === 0) error = 'Nothing to break yet. Paint a brick that is not a wall.';
  else if (far.length > 0)
    error = `Play will stall until fireflies reach ${counted(far.length, 'brick')}, marked with a cross. Open a gap in the walls.`;
  const aside =
    near.length > 0
      ? `Only fireflies can reach ${counted(near.length, 'brick')}, marked with a ring.`
      : '';
  return html`
    <div class="verdict">
      <p class="warning" role="status">${error}</p>
      ${error ? nothing : html`<p>${counted(bricks, 'brick')} to break. ${describeDrops(level)} <span class="note">${aside}</span></p>`}
    </div>
  `;
}

function describeDrops({ bonuses }: Round): string {
  if (bonuses === undefined) return 'Capsules fall at random.';
  const count = Array.from(bonuses).filter(isBonusKind).length;
  return (
    plural(count, '1 bonus is placed.', '# bonuses are placed.') || 'No bonus or capsule falls.'
  );
}
