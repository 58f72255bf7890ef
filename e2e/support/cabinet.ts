import { Cabinet as AnyCabinet, expect } from '@lilypad-arcade/playwright';

/** A cabinet, with what holds only for our own games. */
export class Cabinet extends AnyCabinet {
  /** How many colours the canvas shows along its diagonal; a blank one shows one. */
  colourCount() {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(64, 64).getContext('2d')!;
      copy.drawImage(canvas, 0, 0, 64, 64);
      const pixels = new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer);
      return new Set(pixels.filter((_, index) => index % 65 === 0)).size;
    });
  }

  /** None of our games opens on a plain field. */
  override async whenDrawn() {
    await super.whenDrawn();
    await expect.poll(() => this.colourCount()).toBeGreaterThan(1);
    return this;
  }

  override async whenLoaded() {
    await super.whenLoaded();
    return this.whenDrawn();
  }

  /** Goes up and waits: in Frogger-simple for the first lane's traffic, in Snake for the wall. */
  async loseToTraffic() {
    await this.press('ArrowUp');
    await this.advance(600);
    expect(await this.phase()).toBe('over');
  }
}
