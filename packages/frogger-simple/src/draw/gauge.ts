import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Gauge } from '../rules/gauge.js';
import { INK, PAPER } from './palette.js';

const SHADE = `${INK}98`;
const DIMMER = `${INK}b4`;
// As shares of a gauge's height.
const RAIL = 0.05;
const POINT = 0.2;

/** Draws a gauge as a dark slot. An arrow crosses it, and touches its end as the hazard arrives. */
export function drawGauge(frame: Frame, gauge: Gauge, y: number, colour: string): void {
  const { context, highContrast } = frame;
  const { left, width, height, filled, fromLeft } = gauge;
  const top = Math.round(y - height / 2);
  const rail = Math.ceil(height * RAIL);
  const xAt = (distance: number): number => left + (fromLeft ? distance : width - distance);
  const fillBar = (from: number, to: number, barTop: number, barHeight: number): void =>
    context.fillRect(xAt(from), barTop, xAt(to) - xAt(from), barHeight);
  // A full gauge loses its point, so that a lane that is closed looks it.
  const shaft = filled === width ? width : Math.max(0, filled - Math.round(height * POINT));

  context.fillStyle = highContrast ? INK : SHADE;
  fillBar(shaft, width, top, height);
  context.fillStyle = colour;
  fillBar(0, shaft, top, height);
  if (shaft < filled) {
    context.beginPath();
    context.lineTo(xAt(shaft), top);
    context.lineTo(xAt(filled), top + height / 2);
    context.lineTo(xAt(shaft), top + height);
    context.fill();
  }
  if (highContrast) context.fillStyle = PAPER;
  fillBar(width - rail, width, top, height);
  // The shaft is dimmed, so that a hazard stands out on it, but for a rail on each side of the frog.
  context.fillStyle = DIMMER;
  fillBar(0, Math.min(shaft, width - rail), top + rail, height - 2 * rail);
}
