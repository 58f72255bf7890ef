import { css, type CSSResult } from 'lit';

/** The title and controls that stand by a game in play: beside it or, in a tall window, the title above it. */
export const marqueeStyles: CSSResult = css`
  .marquee .controls > div {
    flex-wrap: wrap;
  }
  .marquee .controls dd {
    justify-content: start;
  }
  @container (max-aspect-ratio: 1 / 2) {
    .fixed:not(.showing, .touch) .marquee {
      grid-area: game;
      display: grid;
      place-items: center;
      height: calc((100% - var(--width) / var(--shape)) / 2);
      padding: 0 1em;
      overflow: hidden;
      pointer-events: none;
    }
    .marquee .title {
      display: flex;
      justify-content: center;
      color: var(--accent);
      font-size: min(2.25em, 9cqw);
    }
    .marquee .controls {
      display: none;
    }
  }
`;
