import { css, type CSSResult } from 'lit';

/** The editor's fields, tools and test-play bar, and what its parts share. */
export const editorStyles: CSSResult = css`
  :host {
    display: block;
  }
  .editor,
  .bench,
  .kit,
  .set,
  .outcome {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem;
  }
  .editor {
    align-items: start;
    gap: 1.5rem;
  }
  button {
    touch-action: manipulation;
  }
  .icon {
    flex: none;
  }
  [role='status']:empty,
  .share:not(:has(input)) {
    position: absolute;
  }
  [role='switch'][aria-checked='true'] {
    background: #4fd8ff;
    color: #0b0f1e;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  .row > * {
    flex: 1 1 auto;
    min-width: 44px;
    padding-inline: 0.5em;
  }
  .snug {
    font-size: 0.875rem;
  }
  .fields {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(4.2rem, min-content);
    align-items: center;
    gap: 0.3rem 0.5rem;
  }
  .fields label {
    font-size: 0.875rem;
    font-weight: 700;
  }
  #name {
    grid-column: span 2;
    font-weight: 700;
  }
  .fields .note {
    line-height: 1.1;
    text-align: end;
  }
  .drop:not([hidden]) {
    position: fixed;
    z-index: 2;
    inset: 1rem;
    display: grid;
    place-content: center;
    padding: 1rem;
    border: 3px dashed var(--accent);
    border-radius: 18px;
    background: color-mix(in srgb, var(--night) 90%, transparent);
    font-size: 1.4rem;
    font-weight: 700;
    text-align: center;
    pointer-events: none;
  }
  label > input {
    position: absolute;
    z-index: 1;
    inset: -2px;
    width: calc(100% + 4px);
    height: calc(100% + 4px);
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label.button {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
  }
  .tools button {
    flex-direction: column;
    gap: 0;
    padding: 0.3em 0;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
  .share {
    scroll-margin: 0.75rem;
  }
  .share input,
  textarea {
    width: 100%;
  }
  textarea {
    font-family: monospace;
  }
  summary {
    cursor: pointer;
  }
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--night);
    color: inherit;
    overscroll-behavior: none;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: max(4px, env(safe-area-inset-top)) 8px 4px max(8px, env(safe-area-inset-left));
    background: var(--panel);
  }
  .bar button {
    flex: none;
    max-width: 60%;
  }
  [dir='rtl'] .bar .icon {
    scale: -1 1;
  }
  .bar p {
    overflow-wrap: anywhere;
  }
  arcade-arkanoid {
    height: 100%;
  }
`;
