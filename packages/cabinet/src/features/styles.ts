import { css, type CSSResult } from 'lit';

/** The fields and toggles that several features put in the panel. */
export const featureStyles: CSSResult = css`
  .field {
    display: flex;
    align-items: center;
    gap: 0.75em;
    white-space: nowrap;
  }
  .field > :last-child {
    flex: 1;
    -webkit-user-select: text;
    user-select: text;
  }
  .more .field {
    flex-basis: 100%;
  }
  @container (max-height: 30em) {
    .panel:has([aria-expanded='true']) .controls {
      display: none;
    }
  }
  .note [role='timer'] {
    white-space: nowrap;
  }
  #link {
    scroll-margin: 1.5em;
  }
  .more [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .more [aria-pressed='true']::before {
    content: '✓' / '';
  }
`;
