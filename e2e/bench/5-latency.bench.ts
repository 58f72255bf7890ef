import type { ArcadeCabinet } from '@lilypad-arcade/cabinet';
import { test } from '../support/test.js';
import { GAMES, median, open, report } from './measuring.js';

type Mover = { frog?: { y: number }; paddle?: { y: number } };

for (const game of GAMES) {
  test(`Key to frame, ${game.rules.id}`, async ({ page }) => {
    const cabinet = await open(page, game);
    await cabinet.press('Space');
    const presses = await cabinet.element.evaluateHandle((element: ArcadeCabinet<Mover>) => {
      const seen: { ms: number; lateFrames: number }[] = [];
      const canvas = element.shadowRoot!.querySelector('canvas')!;
      const { world } = element.game;
      const scale = canvas.height / (world === 'fill' ? canvas.clientHeight : world.height);
      // The pixels of the row that the frog or the paddle is on.
      const place = () => {
        const { y } = (element.run!.state.frog ?? element.run!.state.paddle)!;
        return canvas
          .getContext('2d')!
          .getImageData(0, y * scale, canvas.width, 1)
          .data.join();
      };
      element.addEventListener('keydown', async ({ timeStamp }) => {
        const [tick, before] = [element.run!.tick, place()];
        let framesWithTick = 0;
        // These callbacks follow the game's own, which has stepped and drawn by then.
        while (place() === before) {
          await new Promise(requestAnimationFrame);
          if (element.run!.tick > tick) framesWithTick++;
        }
        seen.push({ ms: performance.now() - timeStamp, lateFrames: framesWithTick - 1 });
      });
      return seen;
    });
    for (let press = 0; press < 12; press++) {
      await cabinet.press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
      await page.waitForTimeout(400);
    }
    const seen = await presses.jsonValue();
    const inTime = seen.filter(({ lateFrames }) => lateFrames === 0).length;
    report(
      `${inTime} of 12 in the frame of the next tick, after ${median(seen.map(({ ms }) => ms)).toFixed(0)} ms`,
    );
  });
}
