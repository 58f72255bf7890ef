import { css, type CSSResult } from 'lit';

/** The settings dialog. */
export const dialogStyles: CSSResult = css`
  dialog {
    width: min(58em, 100vw - 1em);
    max-width: none;
    max-height: calc(100dvh - 1em);
    padding: clamp(0.5em, 2.5vw, 1.25em);
    border: 2px solid var(--accent);
    border-radius: 20px;
    background: var(--night);
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #05060dcc;
  }
  dialog header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 0.25em 0.75em;
  }
  dialog h2 {
    font-size: 1.5em;
  }
  .done {
    min-width: 6em;
    border-color: var(--accent);
  }
  lilypad-settings,
  lilypad-shared-scores {
    margin-bottom: 1em;
  }
`;
