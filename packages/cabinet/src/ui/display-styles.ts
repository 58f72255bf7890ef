import { css, type CSSResult } from 'lit';

/** The score display, as a bar or as a column. */
export const displayStyles: CSSResult = css`
  .display {
    grid-area: display;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0 0.4em 0 1em;
    border-bottom: 2px solid var(--line);
    background: var(--panel);
    contain: strict;
  }
  :host(:focus) .display {
    border-color: var(--accent);
  }
  .display dl {
    display: flex;
    flex: 1;
    gap: 0 clamp(0.6em, 4cqw, 2.5em);
    min-width: 0;
  }
  .display dt {
    color: var(--muted);
    font-size: 0.6875em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .display dd {
    font-size: 1.25em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  .score dd {
    min-width: 5ch;
    color: var(--accent);
  }
  .tools {
    display: flex;
  }
  .tools button {
    padding: 0;
    border-color: transparent;
    background: none;
  }
  @container (max-width: 30em) {
    .display {
      padding: 0 0 0 0.6em;
      gap: 0;
    }
    .display dl {
      display: grid;
      grid-template: auto auto / auto auto;
      grid-auto-flow: column;
      gap: 0.15em 0.6em;
    }
    .display dl div {
      display: flex;
      align-items: center;
      gap: 0.3em;
    }
    .display dt {
      font-size: 0.625em;
      line-height: 1;
      letter-spacing: 0;
      /* A label takes more lines before a number is cut. */
      overflow-wrap: anywhere;
    }
    .display dd {
      min-width: auto;
      font-size: 0.9375em;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .display {
      --unit: clamp(0.5em, 2.2cqh, 1.25em);
      place-self: center start;
      flex-direction: column;
      align-items: stretch;
      gap: var(--unit);
      width: calc(var(--side) - 2 * var(--unit));
      margin-left: var(--unit);
      padding: var(--unit) 0 calc(var(--unit) / 2);
      border: 2px solid var(--line);
      border-radius: 18px;
      contain: content;
    }
    .fixed .display dl {
      display: grid;
      grid-template: auto / 1fr 1fr;
      grid-auto-flow: row;
      gap: var(--unit) 0;
      padding: 0 calc(var(--unit) + 2px);
    }
    .fixed :is(.score, .high-score) {
      grid-column: span 2;
    }
    .fixed .display dd {
      font-size: calc(var(--unit) + 0.7em);
    }
    .fixed .display .score dd {
      font-size: calc(var(--unit) * 1.5 + 0.7em);
    }
    .fixed .tools {
      justify-content: space-evenly;
      padding-top: calc(var(--unit) / 2);
      border-top: 1px solid var(--line);
    }
  }
`;
