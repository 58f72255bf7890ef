import { css, type CSSResult } from 'lit';

/** The settings dialog. */
export const dialogStyles: CSSResult = css`
  dialog {
    width: min(58rem, 100vw - 1rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    padding: clamp(0.5rem, 2.5vw, 1.25rem);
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
    margin: 0 0.25rem 0.75rem;
  }
  dialog h2 {
    font-size: 1.5rem;
  }
  .done {
    min-width: 6rem;
    border-color: var(--accent);
  }
  lilypad-settings {
    margin-bottom: 1rem;
  }
`;
