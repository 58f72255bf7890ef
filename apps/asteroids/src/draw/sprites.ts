import { fillOval, fillPath, strokePath, type Sprite } from '@lilypad-arcade/cabinet/drawing';

const circle = (radius: number): string =>
  `M${radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0a${radius} ${radius} 0 0 0 ${2 * radius} 0`;

/** The ship's exhaust, around the ship's own centre. */
export const flame: Sprite = {
  width: 100,
  height: 22,
  paint(context) {
    fillPath(context, '#3aa8ff55', 'M-14-7Q-28-13-49 0Q-28 13-14 7');
    fillPath(context, '#5fe0ff', 'M-15-4.5Q-25-8-41 0Q-25 8-15 4.5');
    fillPath(context, 'white', 'M-15-3Q-22-4-31 0Q-22 4-15 3');
  },
};

export const shield: Sprite = {
  width: 70,
  height: 70,
  paint(context) {
    fillOval(context, '#5fe0ff22', 0, 0, 30);
    strokePath(context, '#5fe0ff40', 7, circle(30));
    strokePath(context, '#b8fbff', 1.8, circle(30));
  },
};

export const shot: Sprite = {
  width: 44,
  height: 12,
  paint(context) {
    fillPath(context, '#ff8a3d77', 'M0-6a6 6 0 0 1 0 12L-22 0');
    fillPath(context, '#fff3c4', 'M0-3a3 3 0 0 1 0 6L-15 0');
  },
};

/** The saucer's shot: a spiked ball, so that its shape tells it from the ship's. */
export const bolt: Sprite = {
  width: 26,
  height: 26,
  paint(context) {
    fillOval(context, '#b6ff5c40', 0, 0, 12);
    fillPath(context, '#b6ff5c', 'M0-11 4-4 11 0 4 4 0 11-4 4-11 0-4-4');
    fillOval(context, 'white', 0, 0, 3.5);
  },
};

/** The ring that sets a rock off under high contrast. */
export function outline(radius: number): Sprite {
  const side = 2 * radius + 14;
  return {
    width: side,
    height: side,
    paint: (context) => strokePath(context, 'white', 3, circle(radius + 5)),
  };
}
