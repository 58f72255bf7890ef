import { css, type CSSResult } from 'lit';

/** The marks of a run, and the rewind button. */
export const marksStyles: CSSResult = css`
  .corner {
    position: absolute;
    top: 0;
    left: 0;
    grid-area: game;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin: 0.4rem;
    font-size: 0.75rem;
    pointer-events: none;
  }
  .marks {
    max-width: 14rem;
    padding: 0.1rem 0.7rem;
    overflow: hidden;
    border: 1px solid;
    border-radius: 1rem;
    background: var(--night);
    color: #ffc94d;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .corner button {
    padding: 0 0.7rem;
    border-color: #ffc94d;
    pointer-events: auto;
    touch-action: none;
  }
  .corner button[aria-pressed='true'] {
    background: #ffc94d;
    color: #0b0f1e;
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .corner {
      grid-area: marquee;
      flex-wrap: wrap;
      justify-content: end;
      inset: 0 0.6rem auto 0;
    }
  }
  @container (max-height: 36rem) {
    .cabinet:is(:not(.playing), :has(.corner)) .marquee {
      visibility: hidden;
    }
    .fixed.over .corner {
      grid-area: display;
    }
  }
`;
