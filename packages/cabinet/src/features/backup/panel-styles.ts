import { css, type CSSResult } from 'lit';

/** Added to the settings panel's styles. */
export const backupStyles: CSSResult = css`
  section {
    gap: 0.6em;
  }
  h2 {
    margin: 0;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .actions button {
    flex: 1 1 12em;
  }
  .danger {
    color: color-mix(in srgb, #ff5aa5 60%, var(--text));
  }
  [aria-disabled='true'] {
    opacity: 0.6;
    cursor: progress;
  }
  [role='status'] {
    min-height: 1.4em;
    overflow-wrap: anywhere;
  }
`;
