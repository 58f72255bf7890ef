import * as bricksBot from '@lilypad-arcade/arkanoid/bot';
import * as bricks from '@lilypad-arcade/arkanoid/rules';
import { TICKS_PER_SECOND, type Bot, type Rules } from '@lilypad-arcade/engine';
import * as classicBot from '@lilypad-arcade/frogger-classic/bot';
import * as classic from '@lilypad-arcade/frogger-classic/rules';
import * as simpleBot from '@lilypad-arcade/frogger-simple/bot';
import * as simple from '@lilypad-arcade/frogger-simple/rules';
import sharp from 'sharp';
import { ROOT } from '../support/site.js';
import { test } from '../support/test.js';
import { openHall, seedDecoration } from './takes.js';

const FOLDER = `${ROOT}docs/pictures`;
const TICKS_PER_FRAME = 3;
const FRAME_MS = (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND;
const HALL_FRAMES = 40;
/** About the width of a README on GitHub. */
const ANIMATION_WIDTH = 800;

/** A lively stretch of a bot's run. A change of rules or bot needs a new `fromTick`. */
interface Scene {
  rules: Rules;
  createBot: () => Bot<never>;
  query: string;
  fromTick: number;
  frames: number;
}

const SCENES: Scene[] = [
  { ...simple, ...simpleBot, query: 'seed=3&level=4', fromTick: 70, frames: 36 },
  { ...classic, ...classicBot, query: 'seed=3&level=5', fromTick: 878, frames: 30 },
  { ...bricks, ...bricksBot, query: 'seed=37&mode=upgrades', fromTick: 9040, frames: 54 },
];

test.describe('still', () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test('the hall', async ({ page, stopClock }) => {
    await stopClock();
    await openHall(page);
    await page.clock.runFor(4200);
    await page.screenshot({ path: `${FOLDER}/hall.jpg`, quality: 88 });
  });
});

test.describe('animation', () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test('the hall and each game', async ({ page, stopClock, openGame }) => {
    test.setTimeout(1_800_000);
    const frames: Buffer[] = [];
    const shoot = async (): Promise<void> => {
      const shot = await page.screenshot({ animations: 'disabled' });
      frames.push(await sharp(shot).resize(ANIMATION_WIDTH).toBuffer());
    };

    await stopClock();
    await openHall(page);
    await page.clock.runFor(2000);
    for (let frame = 0; frame < HALL_FRAMES; frame++) {
      await page.clock.runFor(FRAME_MS);
      await shoot();
    }

    for (const { rules, createBot, query, fromTick, frames: count } of SCENES) {
      const game = await openGame(rules.id, query);
      const bot = createBot() as Bot;
      await seedDecoration(page);
      await game.press('Space');
      for (let frame = 0; frame < count; frame++) {
        await game.playLike(rules, bot, ({ tick }) => tick === fromTick + frame * TICKS_PER_FRAME);
        await shoot();
      }
    }

    await sharp(frames, { join: { animated: true } })
      .webp({ quality: 42, effort: 6, loop: 0, delay: frames.map(() => FRAME_MS) })
      .toFile(`${FOLDER}/arcade.webp`);
  });
});
