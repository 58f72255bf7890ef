import { boxesOverlap, clamp } from '@lilypad-arcade/geometry';
import { CAPSULE_SPEED } from '../capsules.js';
import { BONUSES } from '../content/bonuses.js';
import { moveBy } from '../motion.js';
import { addPoints, boosted } from '../score.js';
import { WORLD, type Bonus, type BonusKind, type Paddle } from '../state.js';
import type { Play } from './effect.js';
import type { Stats } from './stats.js';
import { addTime, endBonuses } from './timers.js';

/** How far the paddle draws a bonus sideways in a tick. */
const PULL = 2.5;

/** Lets the bonuses fall, and collects those that touch the paddle. */
export function moveBonuses(play: Play): void {
  const { extras, paddle } = play.state;
  for (const bonus of extras.falling) fall(bonus, paddle, extras.stats);
  const caught = extras.falling.filter(
    (bonus) => extras.presence > 0 && boxesOverlap(bonus, paddle),
  );
  extras.falling = extras.falling.filter(
    (bonus) => bonus.y - bonus.height / 2 <= WORLD.height && !caught.includes(bonus),
  );
  for (const { kind, x } of caught) collectBonus(play, kind, x);
}

/** Gives the player a bonus, at a place along the paddle. */
function collectBonus(play: Play, kind: BonusKind, x: number): void {
  const { state, context } = play;
  const { good, seconds, ends, points: worth = 0, onCollect } = BONUSES[kind];
  const points = boosted(state, worth);
  context.emit({ type: 'bonus', kind, points, x, y: state.paddle.y });
  addPoints(state, points, context);
  if (ends) endBonuses(play, (bonus) => bonus.kind === ends);
  if (seconds) addTime(state, kind, seconds * (good ? state.extras.stats.goodTime : 1));
  onCollect?.(play, (other) => collectBonus(play, other, x));
}

function fall(bonus: Bonus, paddle: Paddle, stats: Stats): void {
  const { good, gamble } = BONUSES[bonus.kind];
  const isDrawn = !gamble && bonus.y < paddle.y;
  const pull = isDrawn ? PULL * (good ? stats.drawsGood : stats.drawsBad) : 0;
  moveBy(bonus, clamp(paddle.x - bonus.x, -pull, pull), CAPSULE_SPEED * stats.fallSpeed);
}
