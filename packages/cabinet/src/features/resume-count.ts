import type { Effect } from '@lilypad-arcade/sound';
import { css, html, nothing, type LitElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Feature } from '../feature.js';
import { lettering } from '../ui/lettering.js';

const BEEP: Effect = [{ wave: 'triangle', pitch: 'E5', seconds: 0.07 }];

const styles = css`
  /* Faint and unbacked, so that it hides nothing that the player is looking for. */
  .count {
    position: relative;
    grid-area: game;
    place-self: center;
    color: var(--text);
    font-size: min(24cqmin, 160px);
    line-height: 1;
    opacity: 0.55;
    pointer-events: none;
    animation: count 0.3s ease-out;
  }
  @keyframes count {
    from {
      scale: 1.35;
      opacity: 0;
    }
  }
  @container (max-aspect-ratio: 13 / 10) {
    .fixed.thumbs .count {
      align-self: start;
      margin-top: calc(min(var(--width) / var(--shape), var(--height) - var(--bar)) / 2 - 0.5em);
    }
  }
`;

interface CountSetup {
  countdown: { readonly count: number };
  play: (effect: Effect) => void;
}

/** Shows and sounds the count before a resumed run moves. */
export function resumeCount(host: LitElement, { countdown, play }: CountSetup): Feature {
  let sounded = 0;
  host.addController({
    hostUpdated() {
      if (countdown.count && countdown.count !== sounded) play(BEEP);
      sounded = countdown.count;
    },
  });
  return {
    styles,
    layer() {
      const { count } = countdown;
      return count
        ? keyed(
            count,
            html`<p part="count" class="count" role="timer">${lettering(String(count))}</p>`,
          )
        : nothing;
    },
  };
}
