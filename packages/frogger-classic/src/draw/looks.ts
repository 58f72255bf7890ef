import type { Sprite } from '@lilypad-arcade/cabinet/drawing';
import type { Thing } from '../rules/index.js';
import { paintSnake } from './creatures.js';
import { paintAlligator, paintLog, paintTurtles } from './floaters.js';
import { paintBulldozer, paintCar, paintRaceCar, paintTruck } from './vehicles.js';

/** How a kind of thing is painted, and the room that takes: empty pixels cost as much as any. */
interface Look {
  paint: (context: CanvasRenderingContext2D, thing: Thing, beat: number) => void;
  height: number;
  /** How far a beam, a wake or a tongue reaches past each end. */
  ahead: number;
  behind: number;
  /** For a thing with moving parts. */
  beatsPerSecond?: number;
  /** For a thing whose paint ignores its variant. */
  uniform?: boolean;
}

const LOOKS: Readonly<Record<Thing['kind'], Look>> = {
  car: { paint: paintCar, height: 40, ahead: 26, behind: 2 },
  truck: { paint: paintTruck, height: 40, ahead: 26, behind: 2 },
  bulldozer: { paint: paintBulldozer, height: 40, ahead: 2, behind: 2, beatsPerSecond: 12 },
  'race-car': { paint: paintRaceCar, height: 40, ahead: 2, behind: 2 },
  log: { paint: paintLog, height: 44, ahead: 5, behind: 15 },
  turtles: {
    paint: paintTurtles,
    height: 48,
    ahead: 6,
    behind: 6,
    beatsPerSecond: 6,
    uniform: true,
  },
  alligator: {
    paint: paintAlligator,
    height: 48,
    ahead: 5,
    behind: 5,
    beatsPerSecond: 4,
    uniform: true,
  },
  snake: { paint: paintSnake, height: 28, ahead: 12, behind: 3, beatsPerSecond: 8, uniform: true },
};
const BEATS = 4;

/** The pictures of one thing that goes one way. */
export interface Figure {
  /** From the centre of the thing to that of its pictures. */
  readonly offsetX: number;
  at(seconds: number): Sprite;
}

/** Shared by all runs, so that a retry or a new level paints nothing twice. There are under 200. */
const FIGURES = new Map<string, Figure>();

/** The figure of a thing. Things that look alike share one. */
export function figureOf(thing: Thing, heading: number): Figure {
  const { kind, twist, length } = thing;
  const key = [kind, length, heading, LOOKS[kind].uniform ? twist : thing.variant].join();
  const figure = FIGURES.get(key) ?? createFigure({ ...thing }, heading);
  FIGURES.set(key, figure);
  return figure;
}

function createFigure(thing: Thing, heading: number): Figure {
  const { paint, height, ahead, behind, beatsPerSecond = 0 } = LOOKS[thing.kind];
  const offsetX = (heading * (ahead - behind)) / 2;
  const sprites: Sprite[] = [];
  return {
    offsetX,
    at(seconds) {
      const beat = Math.floor(seconds * beatsPerSecond) % BEATS;
      return (sprites[beat] ??= {
        width: thing.length + ahead + behind,
        height,
        paint(context) {
          context.transform(heading, 0, 0, 1, -offsetX, 0);
          paint(context, thing, beat);
        },
      });
    },
  };
}
