import { fillBox, fillPath, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { FLINCH_TICKS } from '../rules/boss.js';
import { WORLD, type Boss } from '../rules/state.js';
import { artSprite, oval } from './art.js';
import { glowSprite } from './glow.js';
import { shownAt, sway } from './motion.js';

/** The Heron King's crown. */
export const CROWN = artSprite(
  120,
  76,
  `#fea,#fc4,#b61 M0 32h42l13-50-22 20-7-28-14 26L0-36;#a51 3M0 22h43;#f35 M0 0l7 9-7 9;#3de ${oval(27, 12, 4)}`,
);
/** One of his feathers. */
export const FEATHER = artSprite(14, 40, '#cdf,#68b M0-18q12 16 0 30;#235 1M0-10v28');

// The bright ruff fills his solid box. All that the ball passes through is in shadow.
const HEAD = artSprite(
  230,
  220,
  '#9bd,#68b,#347 M0-76h44l12-12 2 11 18-7-7 16 8 12-8 6 9 24-8 1 8 26-8-1 6 28-8-3 2 30-5-3 1 26-17-6-5 12-14-8-10 12L0 78;' +
    '#2358 2M58-8l4 22M50 22l7 26M38 36l6 26M24 50l3 20;' +
    '#fff,#dde,#89b M0-66q52 0 52 42q0 26-20 44l2 12-12-5L0 52;' +
    '#113 M7-13Q26-50 54-54q42-8 58 30q-20-24-46-17q28 8 34 44q-16-32-48-27q-4 20-22 20z;' +
    '#fd5,#fb3,#d51 M0-26q8 14 19 24Q12 44 0 100;#831 1.5M0 30v62M6 4l-1 12',
);
const EYES = artSprite(100, 30, '#fe4 M17 5l29-15q0 20-16 19z;#102 4M31 0v4');
const FIERCE_EYES = artSprite(100, 30, '#f33 M17 5l29-15q0 20-16 19z;#fea 2M31-1v6');
const WINCE = artSprite(100, 30, '#fff 3M43-8L22 4l18 3');
const BODY = artSprite(
  130,
  790,
  '#643 5M16 200l7 90-5 94m-12 5l12-5 18 5;#643 9M23 288v3;#324,#335 M0 120q56-4 46 44Q34 210 0 236',
  '#557 26M0 60q-70 26-30 50t30 36;#668 2M-8 160l-4 40M2 164v48M12 160l4 36',
);
const WING = artSprite(
  230,
  270,
  '',
  '#546,#224 M-110 110Q-70 60-50-20Q-10-90 100-130q-4 34-38 58l48-14q-12 36-54 52l48 2q-20 28-60 32l38 16q-28 18-60 12l26 26q-32 8-54-4l14 32q-26 0-42-14l2 32z;' +
    '#113a 2M62-72L-14-20M56-34L-22 4M44 0L-30 24M22 28l-60 16M-6 50l-44 14;#768 3M-92 84Q-64 44-50-20Q-10-90 100-130',
);
// Green thorns stand out from the red sky, and look nothing like a ball.
const THORNS = 'M0-13l3 6 6-2-2 6 6 3-6 3 2 6-6-2-3 6';
const SPIT = artSprite(32, 32, `#100 4${THORNS};#df3,#6c1 ${THORNS};#140 M0-4l4 4-4 4`);
const FURY = glowSprite('#c8ff3b', 110, 110);
const PIP_WIDTH = 16;

/** Draws the Heron King. `reel`, from 0 to 1, is how hard he is staggering. */
export function drawHeron(boss: Boss, frame: Frame, reel: number): void {
  const { stamp } = frame;
  const [x, y] = shownAt(boss, frame);
  const threat = boss.warning?.progress ?? 0;
  const breath = sway(frame, 2);
  const shake = sway(frame, 40) * reel * 5;
  // Upright pictures are far cheaper than turned ones, so the wings rise and fall whole.
  const wingY = y + 50 + breath * 7 - (threat + reel) * 26;
  for (const scaleX of [-1, 1]) stamp(WING, x + scaleX * 122, wingY, { scaleX });
  stamp(BODY, x, y);
  stamp(HEAD, x + shake, y + breath * 2);
  const glare = boss.warning ? FIERCE_EYES : EYES;
  stamp(reel ? WINCE : glare, x + shake, y - 17 + breath * 2);
  // The crown slips further with every hit.
  const rotation = (boss.damage / boss.strength) * 0.22;
  stamp(CROWN, x - shake + rotation * 40, y - 84 + breath * 3 - reel * 14, { rotation });
}

/** Draws the fight: the king, his health, where he is aiming and what he has spat. */
export function drawBoss(boss: Boss, frame: Frame): void {
  const { context, stamp } = frame;
  const { warning, strength, damage } = boss;
  drawHeron(boss, frame, boss.flinchTicks / FLINCH_TICKS);

  fillBox(context, '#0b0f1e', WORLD.width / 2, 22, strength * PIP_WIDTH + 8, 16, 5);
  for (let pip = 0; pip < strength; pip++) {
    const x = WORLD.width / 2 + (pip + 0.5 - strength / 2) * PIP_WIDTH;
    fillBox(context, pip < strength - damage ? '#f45' : '#335', x, 22, PIP_WIDTH - 3, 9, 2);
  }

  if (warning) {
    const swell = 0.5 + warning.progress;
    const beakY = boss.y + boss.height / 2;
    context.globalAlpha = 0.3 + 0.7 * warning.progress;
    for (const { x, y } of warning.targets) {
      fillPath(context, '#df34', `M${boss.x} ${beakY}L${x - 10} ${y}h20`);
      fillPath(context, '#df3', `M${x} ${y + 12}l10 14h-20`);
    }
    context.globalAlpha = 1;
    stamp(FURY, boss.x, beakY, { opacity: warning.progress });
    stamp(SPIT, boss.x, beakY, { scaleX: swell, scaleY: swell });
  }
  for (const spit of boss.spits) {
    stamp(SPIT, ...shownAt(spit, frame), { rotation: frame.reducedMotion ? 0 : spit.y / 20 });
  }
}
