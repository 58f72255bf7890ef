import { css, type CSSResult } from 'lit';
import { BOARD } from '../sets/picture.js';

/** The panel of the open set, and its list of levels. */
export const setStyles: CSSResult = css`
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
    gap: 0.5rem;
    font-size: 1.15rem;
  }
  h2 bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 .note {
    flex: none;
  }
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.6rem;
    border: 1px solid var(--accent);
    border-radius: 12px;
    overflow-wrap: anywhere;
  }
  .chooser select {
    flex: 1 1 5rem;
    width: 0;
  }
  .chooser > :not(select) {
    flex: none;
  }
  .faults {
    max-height: 12rem;
    overflow-y: auto;
    list-style: none;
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
    grid-auto-rows: 1fr;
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
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .levels small {
    position: absolute;
    inset: auto 3px 1.6rem;
    background: var(--night);
    font-size: 0.7rem;
    overflow-wrap: anywhere;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(55%);
    gap: 0.3rem 0.5rem;
  }
  select {
    text-overflow: ellipsis;
  }
  form label {
    grid-column: 1 / -1;
  }
`;
