import { css, type CSSResult } from 'lit';

/** The library's bar, its welcome, and an import's progress and report. */
export const libraryStyles: CSSResult = css`
  :host {
    display: block;
  }
  [hidden] {
    display: none !important;
  }
  .library {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5rem;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 0.75rem;
  }
  .tally {
    flex: 100 1 auto;
    color: var(--muted);
    font-weight: 700;
  }
  .bar input {
    flex: 1 1 14rem;
  }
  .import {
    flex: 1 1 auto;
  }
  .library:not(.empty) .drop-hint {
    display: none;
  }
  .empty .bar {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    padding: clamp(1.25rem, 4vw, 2.5rem) 1rem;
    border: 2px dashed color-mix(in srgb, var(--accent) 50%, var(--panel));
    border-radius: 22px;
    background: color-mix(in srgb, var(--panel) 70%, transparent);
    text-align: center;
  }
  .empty .bar h2 {
    font-size: clamp(1.2rem, 3vw, 1.6rem);
  }
  .empty .bar p {
    max-width: 34rem;
  }
  .empty .import {
    min-height: 52px;
    font-size: 1.1rem;
  }
  .fan {
    direction: ltr;
    display: flex;
    margin-block: 0.5rem 1rem;
  }
  .fan > * {
    --accent: #ff6fb5;
    z-index: 1;
    width: clamp(6rem, 15vw, 12rem);
    border: 3px solid var(--accent);
    border-radius: 12px;
    box-shadow: 0 0 2rem color-mix(in srgb, var(--accent) 40%, transparent);
  }
  .fan > :first-child {
    --accent: #4fd8ff;
    z-index: 0;
    transform: translate(12%, 10%) rotate(-8deg);
  }
  .fan > :last-child {
    --accent: #ffc94d;
    z-index: 0;
    transform: translate(-12%, 10%) rotate(8deg);
  }
  @media (min-width: 56rem) {
    .empty {
      grid-template-columns: minmax(0, 1fr) 18rem;
    }
    .empty .shelf {
      grid-area: 1 / 2;
    }
    .empty > .warning,
    .empty .report {
      grid-column: 1 / -1;
    }
  }
  @media (max-width: 36rem) {
    .report.shown [role='status']:has(+ button) {
      grid-column: 1 / -1;
    }
    .report button {
      grid-column: 1 / -1;
      order: 1;
    }
  }
  @media (pointer: coarse) {
    .drop-hint {
      display: none;
    }
  }
  /* Its status stays in the page while it is empty, so that a screen reader hears it change. */
  .report:not(.shown) {
    position: absolute;
  }
  .report.shown {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem 1rem;
    padding: 0.75rem 1rem;
    border: 1px solid var(--line);
    border-inline-start: 4px solid var(--accent);
    border-radius: 14px;
    background: var(--panel);
  }
  .report [role='status'] {
    font-weight: 700;
  }
  .report :is(ul, [role='progressbar']) {
    grid-column: 1 / -1;
  }
  .report ul {
    display: grid;
    gap: 0.3rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
  .report ul:not(:has(li)) {
    display: none;
  }
  .report b {
    margin-inline-end: 0.4em;
    color: var(--text);
  }
  [role='progressbar'] {
    height: 0.5rem;
    border-radius: 0.25rem;
    background: linear-gradient(
      90deg,
      var(--accent) var(--done),
      color-mix(in srgb, var(--text) 18%, transparent) 0
    );
    forced-color-adjust: none;
  }
  [dir='rtl'] [role='progressbar'] {
    scale: -1 1;
  }
  .drop {
    position: fixed;
    inset: 0.75rem;
    z-index: 2;
    display: grid;
    place-content: center;
    border: 4px dashed var(--accent);
    border-radius: 24px;
    background: color-mix(in srgb, var(--night) 88%, transparent);
    font-size: 2rem;
    text-align: center;
    font-weight: 800;
    pointer-events: none;
  }
`;
