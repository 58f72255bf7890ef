/**
 * Makes a context call back for each image that is drawn on it before it has loaded. A canvas skips
 * such an image without a word, and the blank would be cached for good.
 */
export function watchForLateImages(context: CanvasRenderingContext2D, onLoad: () => void): void {
  const { drawImage } = Object.getPrototypeOf(context) as {
    drawImage: (...all: unknown[]) => void;
  };
  context.drawImage = (image: CanvasImageSource, ...place: number[]) => {
    if (image instanceof HTMLImageElement && !image.complete) {
      image.decode().then(onLoad, (cause: unknown) => {
        reportError(new Error(`${image.src} did not load.`, { cause }));
      });
    }
    drawImage.call(context, image, ...place);
  };
}
