import { css, type CSSResult } from 'lit';

/** The question at game over, and the line that gives the rank. */
export const postingStyles: CSSResult = css`
  .consent {
    display: grid;
    gap: 0.5em;
    padding: 0.7em 0.8em;
    border-radius: 12px;
    background: var(--night);
  }
  .consent p {
    font-size: max(13px, 0.8125em);
    overflow-wrap: anywhere;
  }
  .consent strong {
    display: block;
    color: var(--text);
    font-size: 1.1em;
  }
  /* The question takes the room of the device's table and of the reminder. */
  .panel:has(.consent) :is(.table, .reminder) {
    display: none;
  }
  /* Where the panel scrolls, the question comes before the lesser buttons. */
  @container (max-height: 38em) {
    .panel:has(.consent) > .more {
      order: 1;
    }
  }
  @container (max-height: 30em) and (min-width: 36em) {
    .consent {
      grid-template-columns: 1fr auto;
      align-items: center;
    }
  }
  .delivery.posted {
    color: var(--accent);
    font-weight: 700;
    animation: appear 0.4s;
  }
`;
