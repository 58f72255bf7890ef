import { mix, type Frame, type View } from '@lilypad-arcade/cabinet/drawing';
import { nextScroll, scrollTarget } from '../rules/versus/scroll.js';
import type { MatchCue, MatchState } from '../rules/versus/state.js';
import { Announcer } from './announcer.js';
import { createMatchArt, matchArtKey, type MatchArt } from './art.js';
import { Banner } from './banner.js';
import { drawCourse } from './course.js';
import { layoutOf, levelsOf, rowsInSight } from './layout.js';
import { Racers } from './racers.js';

/** Makes what draws one match. */
export function createView(): View<MatchState, MatchCue> {
  const racers = new Racers();
  const banner = new Banner();
  const announcer = new Announcer();
  let art: MatchArt | undefined;

  return {
    react(cue, match) {
      racers.react(cue, match);
      announcer.react(cue, match);
    },
    draw(match, frame) {
      const { context, highContrast } = frame;
      const layout = layoutOf(match, 0);
      // Bands thinner than a pixel show nothing, and would hold thousands of hazards.
      if (layout.bandHeight < 1) return;
      const levels = levelsOf(match, layout);
      if (art?.key !== matchArtKey(match, highContrast)) {
        art = createMatchArt(match, levels[0], highContrast);
      }
      const scroll = scrollOf(match, frame);
      const scene = {
        match,
        layout,
        levels,
        art,
        rows: rowsInSight(layoutOf(match, scroll), scroll),
      };

      // The whole course moves, so effects keep their place on it. Whole device pixels keep it sharp.
      const scale = context.getTransform().d;
      context.save();
      context.translate(0, Math.round(scroll * layout.bandHeight * scale) / scale);
      drawCourse(scene, frame);
      racers.draw(scene, frame);
      context.restore();

      banner.draw(scene, frame);
      announcer.draw(scene, frame);
    },
  };
}

function scrollOf(match: MatchState, { alpha, reducedMotion }: Frame): number {
  return reducedMotion ? scrollTarget(match) : mix(match.scroll, nextScroll(match), alpha);
}
