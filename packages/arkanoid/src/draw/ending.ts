import { mix, type Frame, type Sprite } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { WORLD, type Boss } from '../rules/state.js';
import { artSprite, oval } from './art.js';
import { CROWN, drawHeron, FEATHER } from './boss.js';
import { glowSprite } from './glow.js';
import { ease, sway } from './motion.js';
import { wordsSprite } from './words-sprite.js';

/** The tick of the ending at which the king bursts into feathers, and the storm gives way to dawn. */
export const BURST_TICK = 90;

const CENTRE = WORLD.width / 2;
const FLARE = glowSprite('#ffe9a3', 520, 520);
const RAY = artSprite(40, 600, '#fea0,#fea,#fea0 M0 0l18-300H0V300h18');
const FROG = artSprite(
  240,
  170,
  `#275 ${oval(0, 60, 112, 22)};#4a4 ${oval(44, 38, 22, 26)};#af7,#4b4 ${oval(0, 22, 42, 42)}${oval(0, -14, 50, 30)}${oval(28, -42, 17)};` +
    `#efb ${oval(0, 36, 24)};#7d5 9M30 26l-4 36m-9 3l9-3 10 3M50 62h20;#fff ${oval(29, -43, 11)};#123 ${oval(27, -43, 6)};` +
    `#623 M-1-14q18 0 31-5Q22 4-1 4;#f78 ${oval(0, -1, 11, 4)};#f9a ${oval(39, -16, 6, 4)};#f8b,#fde M90 58q-24-4-22-22l13 7 9-19 9 19 13-7q2 18-22 22`,
);
const WORDS_OUTLINE = '#401020';

/** The king bursts, the sun rises, and his crown falls to a frog. `tick` counts from the last hit. */
export function drawEnding(boss: Boss, tick: number, frame: Frame): void {
  const { stamp, reducedMotion } = frame;
  const glide = (start: number, end: number): number =>
    reducedMotion ? Number(tick > start) : ease(tick, start, end);
  const shine = (x: number, y: number, opacity: number): void => {
    for (let ray = 0; ray < 6; ray++) {
      stamp(RAY, x, y, { rotation: (ray * Math.PI) / 6 + sway(frame, 0.5), opacity });
    }
  };
  const appear = (sprite: Sprite, y: number, start: number): void =>
    stamp(sprite, CENTRE, y + 30 * (1 - glide(start, start + 40)), {
      opacity: ease(tick, start, start + 40),
    });

  if (tick < BURST_TICK) {
    shine(boss.x, boss.y, tick / BURST_TICK);
    drawHeron(boss, frame, 0.6 + tick / BURST_TICK);
  } else {
    shine(CENTRE, 440, ease(tick, 170, 230) / 3);
    appear(FROG, 480, BURST_TICK + 10);
    const spread = 1 - Math.exp((BURST_TICK - tick) / 22);
    for (let feather = 0; feather < 70 && !reducedMotion; feather++) {
      const out = Math.sqrt(feather) * 36 * spread;
      const x = boss.x + Math.cos(feather * 2.4) * out + sway(frame, 2, feather) * 12;
      const y = boss.y + Math.sin(feather * 2.4) * out + tick - BURST_TICK;
      stamp(FEATHER, x, y, {
        rotation: feather + sway(frame, 2, feather),
        opacity: (300 - tick) / 60,
      });
    }
    const fall = glide(BURST_TICK, 210);
    const scale = mix(1, 0.55, fall);
    const pose = { rotation: fall * 4 * Math.PI, scaleX: scale, scaleY: scale };
    stamp(CROWN, mix(boss.x, CENTRE, fall), mix(boss.y - 100, 420, fall), pose);
    appear(wordsSprite(msg('The pond is free!'), 30, '#ffc94d', WORDS_OUTLINE), 110, 180);
    appear(wordsSprite(msg('Long live the frog'), 15, '#f2f5ff', WORDS_OUTLINE), 158, 220);
  }
  const opacity = 1 - Math.abs(tick - BURST_TICK) / 30;
  if (opacity > 0 && !reducedMotion) stamp(FLARE, boss.x, boss.y, { opacity });
}
