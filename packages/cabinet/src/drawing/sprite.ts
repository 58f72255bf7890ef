/**
 * A picture that is painted once, at the screen's true resolution, and then copied. It is cached by
 * identity, so make it once and keep it.
 */
export interface Sprite {
  /** In world units. What is painted outside is cut off. */
  readonly width: number;
  readonly height: number;
  /** Change it to have the picture painted again. */
  readonly revision?: number | string;
  /** Says that `paint` covers all of it, which makes a large picture quicker to copy. */
  readonly opaque?: boolean;
  /** Paints in world units, with 0, 0 at the sprite's centre. */
  paint(context: CanvasRenderingContext2D): void;
}

/** How a sprite is drawn. One that is neither turned nor scaled is the cheapest and the sharpest. */
export interface Pose {
  /** Clockwise, in radians. */
  rotation?: number;
  /** The default is 1, and -1 mirrors it. */
  scaleX?: number;
  scaleY?: number;
  /** From 0 to 1, which is the default. */
  opacity?: number;
}
