import { css, type CSSResult } from 'lit';

/** The title and controls that stand by a game in play: beside it or, in a tall window, the title above it. */
export const marqueeStyles: CSSResult = css`
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .marquee {
      display: grid;
      container-type: inline-size;
      align-content: center;
      justify-items: end;
      gap: 1.5em;
      overflow: hidden;
    }
    .marquee > * {
      width: min(240px, 100% - 60px);
      margin-right: 24px;
    }
    .marquee .title {
      color: var(--accent);
      font-size: min(2em, 12cqw);
    }
  }
  @container (max-width: 13em) {
    .cabinet .marquee > * {
      display: none;
    }
  }
  .marquee .controls {
    gap: clamp(0.4em, 1.6cqh, 0.9em);
    font-size: clamp(14px, min(6cqw, 2.4cqh), 1.125em);
  }
  .marquee .controls > div {
    flex-wrap: wrap;
  }
  .marquee kbd {
    font-size: max(12px, 0.85em);
  }
  .marquee .controls dt {
    flex-grow: 0;
  }
  .marquee .controls dd {
    justify-content: start;
    gap: 0.4em 1em;
  }
  @container (max-aspect-ratio: 1 / 2) {
    .fixed:not(.showing, .thumbs) .marquee {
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
