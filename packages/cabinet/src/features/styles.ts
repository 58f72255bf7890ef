import { css, type CSSResult } from 'lit';

/** The fields and toggles that several features put in the panel. */
export const featureStyles: CSSResult = css`
  .field {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    white-space: nowrap;
  }
  .field > :last-child {
    flex: 1;
    -webkit-user-select: text;
    user-select: text;
  }
  .more [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .more [aria-pressed='true']::before {
    content: '✓' / '';
  }
`;
