import { css, type CSSResult } from 'lit';
import { BOARD } from './picture.js';

/** The editor's palette, tools, set and test-play bar. */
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
    white-space: nowrap;
  }
  button[aria-disabled] {
    opacity: 0.4;
    cursor: default;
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
  .row,
  .name {
    display: flex;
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
  .name {
    align-items: center;
    font-weight: 700;
  }
  .name input {
    flex: 1;
    width: 0;
  }
  .name .note {
    min-width: 4.6em;
    font-weight: 400;
    text-align: right;
  }
  .palette {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(50px, 1fr));
    gap: 4px;
  }
  .brush {
    position: relative;
    display: grid;
    grid-template-columns: auto;
    place-content: center;
    place-items: center;
    min-height: 44px;
    padding: 5px 0 2px;
    border: 2px solid transparent;
    border-radius: 10px;
    background: var(--panel);
    font-size: 0.75rem;
  }
  .brush:hover {
    border-color: var(--line);
  }
  .brush:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, var(--panel));
    font-weight: 700;
  }
  .brush arcade-arkanoid-picture {
    width: 40px;
    height: 22px;
    border-radius: 4px;
  }
  .brush kbd {
    position: absolute;
    top: 8px;
    min-width: 16px;
    padding: 0;
    border: 0;
    background: var(--night);
    line-height: 16px;
  }
  .brush .icon ~ kbd {
    display: none;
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
    grid-template-columns: repeat(4, 1fr);
    gap: 4px;
  }
  .tools button {
    flex-direction: column;
    gap: 0;
    padding: 0.3em;
    font-size: 0.8rem;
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
  .set {
    padding: 0.9rem;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    font-size: 1.15rem;
  }
  .notice {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .blank {
    padding: 2rem 1rem;
    border: 1px dashed var(--line);
    border-radius: 12px;
    text-align: center;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: 6px;
    list-style: none;
  }
  .levels button {
    position: relative;
    display: block;
    width: 100%;
    padding: 3px;
    border-width: 2px;
    font-size: 0.75rem;
    font-weight: 400;
  }
  .levels [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: #0b0f1e;
    font-weight: 700;
  }
  .levels arcade-arkanoid-picture {
    aspect-ratio: ${BOARD.width} / ${BOARD.height};
    border-radius: 7px;
  }
  .levels span {
    display: block;
    overflow: hidden;
    padding-top: 2px;
    text-overflow: ellipsis;
  }
  .levels small {
    position: absolute;
    inset: auto 3px 1.6rem;
    background: var(--night);
    font-size: 0.7rem;
    white-space: normal;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.3rem 0.5rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  select {
    text-overflow: ellipsis;
  }
  form label {
    grid-column: 1 / -1;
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
  }
  .bar p {
    max-height: 2.8em;
    overflow: hidden;
  }
  arcade-arkanoid {
    height: 100%;
  }
`;
