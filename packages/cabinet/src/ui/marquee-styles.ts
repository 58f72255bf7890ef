import { css, type CSSResult } from 'lit';

/** The title and controls that stand by a game in play: beside it or, if tall, above and below it. */
export const marqueeStyles: CSSResult = css`
  .marquee .controls > div {
    flex-wrap: wrap;
  }
  .marquee .controls dd {
    justify-content: start;
  }
  @container (max-aspect-ratio: 1 / 2) {
    .fixed:not(.showing) .marquee {
      grid-area: game;
      display: grid;
      grid-template: 'title' minmax(0, 1fr) '.' calc(var(--width) / var(--shape)) 'hints' minmax(
          0,
          1fr
        );
      place-items: center;
      padding: 0 1em;
      overflow: hidden;
      pointer-events: none;
    }
    .marquee .title {
      grid-area: title;
      display: flex;
      justify-content: center;
      color: var(--accent);
      font-size: min(2.25em, 9cqw);
    }
    .marquee .controls {
      grid-area: hints;
      grid-template-columns: auto auto;
      column-gap: 0.75em;
      text-align: right;
    }
    .marquee .controls > div {
      display: contents;
    }
    /* A list of keys is too long for the room. */
    .cabinet:not(.touch) .marquee .controls {
      display: none;
    }
  }
`;
