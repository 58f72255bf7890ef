import { css, type CSSResult } from 'lit';

/** The marks of a run, and the rewind button. */
export const marksStyles: CSSResult = css`
  .corner {
    position: absolute;
    top: 0;
    left: 0;
    grid-area: game;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin: 0.5em;
    font-size: 0.75em;
    pointer-events: none;
  }
  .marks {
    max-width: 19em;
    padding: 0.15em 0.9em;
    border: 1px solid;
    border-radius: 16px;
    background: var(--night);
    color: var(--warning);
    font-weight: 700;
  }
  .marks[role='status'] {
    max-width: none;
  }
  .corner button {
    padding: 0 0.9em;
    border-color: var(--warning);
    pointer-events: auto;
    touch-action: none;
  }
  .corner progress {
    width: 6em;
    accent-color: var(--warning);
  }
  [dir='rtl'] .corner button {
    direction: rtl;
  }
  .corner button[aria-pressed='true'] {
    border-color: #0b0f1e;
    background: #ffc94d;
    color: #0b0f1e;
  }
  @container (max-aspect-ratio: 3 / 5) {
    .fixed.thumbs.playing .corner {
      inset: calc(var(--width) / var(--shape) + 14px) 14px auto;
      align-items: start;
      justify-content: space-between;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .corner {
      grid-area: marquee;
      justify-content: end;
      inset: 0 0.6em auto 0;
    }
  }
  @container (max-height: 36em) {
    .cabinet:is(:not(.playing), :has(.corner)) .marquee {
      visibility: hidden;
    }
    .fixed.over .corner {
      grid-area: display;
    }
  }
`;
