import type { Frame, Sprite } from '@lilypad-arcade/cabinet/drawing';
import { drawGauge } from '../draw/gauge.js';
import { drawHazards } from '../draw/world.js';
import { gaugeOf } from '../rules/gauge.js';
import type { Layout, State } from '../rules/state.js';
import { FINISH_ROW, laneAt } from '../rules/versus/course.js';
import type { MatchState } from '../rules/versus/state.js';
import { rowY } from '../rules/world.js';
import type { MatchArt } from './art.js';

/** Narrower than a column, so that the gauges of neighbours do not overlap. */
const GAUGE_BANDS = 0.94;

/** One frame's picture of a match, in the pixels of the unscrolled course. */
export interface Scene {
  match: MatchState;
  layout: Layout;
  /** Each frog's stretch. */
  levels: [State, State];
  rows: readonly number[];
  art: MatchArt;
}

/** Draws the rows in sight, the gauges of each frog's stretch, and the hazards. */
export function drawCourse(scene: Scene, frame: Frame): void {
  const { match, layout, levels, rows, art } = scene;
  const ticks = match.result ? 0 : frame.alpha - 1;
  if (rows.includes(FINISH_ROW)) {
    // A tall screen shows what lies beyond.
    frame.context.fillStyle = art.players[0].palette.safe;
    frame.context.fillRect(0, rowY(layout, FINISH_ROW), layout.width, -match.height);
  }
  for (const row of rows) frame.stamp(groundOf(scene, row), layout.originX, rowY(layout, row));
  if (!match.result) drawGauges(scene, frame, ticks);
  for (const row of rows) {
    const lane = laneAt(match, row);
    if (lane) drawHazards(levels[0], frame, art.players[0], lane, rowY(layout, row), ticks);
  }
}

function groundOf({ match, art: { ground } }: Scene, row: number): Sprite {
  const lane = laneAt(match, row);
  if (lane) return lane.speed > 0 ? ground.rightward : ground.leftward;
  return row === FINISH_ROW ? ground.finish : ground.island;
}

function drawGauges({ match, levels, art }: Scene, frame: Frame, ticks: number): void {
  const [first, second] = match.players;
  const shared = first.column === second.column && first.island === second.island;
  const { palette } = art.players[0];
  for (const level of shared ? [levels[0]] : levels) {
    level.lanes.forEach((lane, index) => {
      const gauge = gaugeOf(level, lane, ticks, GAUGE_BANDS);
      drawGauge(frame, gauge, rowY(level, index + 1), palette[lane.kind]);
    });
  }
}
