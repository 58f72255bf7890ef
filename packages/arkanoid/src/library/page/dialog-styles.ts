import { css, type CSSResult } from 'lit';

/** The dialog with the levels of one set. */
export const dialogStyles: CSSResult = css`
  dialog {
    width: min(62rem, 100% - 1rem);
    max-width: none;
    max-height: min(52rem, 100% - 1rem);
    /* Its heading stays put as its levels come. */
    margin-top: max(0.5rem, 50dvh - 26rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #05060dcc;
  }
  .sheet > * {
    padding: 0.75rem 1rem;
  }
  .sheet header,
  .question,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .sheet header {
    border-top: 4px solid var(--accent);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  @media (min-height: 32rem) {
    .sheet header {
      position: sticky;
      top: 0;
      z-index: 1;
    }
  }
  .sheet header > :first-child {
    flex: 1 1 19rem;
    min-width: 0;
    max-height: 6rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .row {
    flex: 100%;
  }
  .question {
    flex: 100%;
    order: 1;
  }
  .sheet .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.9rem;
    padding-top: 0.25rem;
    list-style: none;
  }
  .levels a,
  .locked {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    border-radius: 8px;
    color: inherit;
    text-decoration: none;
    scroll-margin-block: 16rem 1rem;
  }
  .levels arcade-arkanoid-preview {
    margin-bottom: 0.25rem;
    border: 2px solid var(--accent);
    border-radius: 8px;
  }
  .levels a:hover arcade-arkanoid-preview {
    border-color: var(--text);
  }
  .levels .locked arcade-arkanoid-preview {
    border-color: var(--line);
    opacity: 0.55;
  }
  .levels :is(span, small) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .mark:not(:empty) {
    position: absolute;
    grid-row: 1 / 2;
    inset-inline-end: 0.35rem;
    bottom: 0.6rem;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--accent);
    color: #0b0f1e;
    font-size: 0.75rem;
  }
  .locked .mark:not(:empty) {
    background: #0b0f1e;
    color: #b9c0dc;
  }
`;
