import type { Frame } from '@lilypad-arcade/cabinet/drawing';
import type { Gauge } from '../rules/gauge.js';
import { PAPER } from './palette.js';

/** The opacity of what is not filled yet, and of the room between the rails, as a colour's last digits. */
const TRACK = '38';
const TINT = '20';
// As shares of a gauge's height.
const RAIL = 0.05;
const POINT = 0.2;

/**
 * Draws a gauge as an arrow that runs on two rails, and touches their end as the hazard arrives. It is
 * open, so that only hazards look solid, and a rail shows on each side of the frog.
 */
export function drawGauge(frame: Frame, gauge: Gauge, y: number, colour: string): void {
  const { context, highContrast } = frame;
  const { left, width, height, filled, fromLeft } = gauge;
  const top = Math.round(y - height / 2);
  const rail = Math.ceil(height * RAIL);
  const xAt = (distance: number): number => left + (fromLeft ? distance : width - distance);
  const fillBar = (from: number, to: number, barTop: number, barHeight: number): void =>
    context.fillRect(xAt(from), barTop, xAt(to) - xAt(from), barHeight);
  const fillRails = (from: number, to: number): void => {
    fillBar(from, to, top, rail);
    fillBar(from, to, top + height - rail, rail);
  };
  // A full gauge loses its point, so that a lane that is closed looks it.
  const shaft = filled === width ? width : Math.max(0, filled - Math.round(height * POINT));
  /** Fills from the point's edge back to a second such edge. A full gauge has none. */
  const fillPoint = (corners: number, tip: number): void => {
    if (shaft === filled) return;
    context.beginPath();
    context.lineTo(xAt(shaft), top);
    context.lineTo(xAt(filled), top + height / 2);
    context.lineTo(xAt(shaft), top + height);
    context.lineTo(xAt(corners), top + height);
    context.lineTo(xAt(tip), top + height / 2);
    context.lineTo(xAt(corners), top);
    context.fill();
  };

  context.fillStyle = colour + (highContrast ? TRACK : TINT);
  fillBar(0, shaft, top, height);
  fillPoint(shaft, shaft);
  context.fillStyle = colour + TRACK;
  fillRails(shaft, width);
  context.fillStyle = colour;
  fillRails(0, shaft);
  fillPoint(Math.max(0, shaft - rail), Math.max(0, filled - rail));
  if (highContrast) context.fillStyle = PAPER;
  fillBar(width - rail, width, top, height);
}
