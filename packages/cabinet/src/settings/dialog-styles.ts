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
  dialog:not(:has(slot)) {
    opacity: 0;
  }
  dialog::backdrop {
    background: #05060dcc;
  }
  dialog header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    margin: 0 0.25em 0.75em;
  }
  dialog h2 {
    min-width: 0;
    font-size: 1.5em;
  }
  .done {
    flex: none;
    min-width: 6em;
    border-color: var(--accent);
  }
  dialog slot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  dialog ::slotted(*),
  lilypad-settings,
  lilypad-shared-scores {
    margin-bottom: 1em;
  }
`;
