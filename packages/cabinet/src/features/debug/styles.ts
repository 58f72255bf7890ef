import { css, type CSSResult } from 'lit';

/** The debug tools. The cabinet keeps clear of them as it does of a phone's notch. */
export const debugStyles: CSSResult = css`
  .cabinet:has(.debug) {
    --dock: 8.5em;
    --bottom: calc(env(safe-area-inset-bottom) + var(--dock));
  }
  .cabinet:has(.debug-notes p) {
    --dock: 11em;
  }
  .cabinet:has(.debug-state:not([hidden])) {
    --dock: max(11em, 42cqh);
  }
  /* The tools have the run's mark, and their own way back. */
  .cabinet:has(.debug) .corner,
  .cabinet:has(.clears-field) .overlay {
    display: none;
  }
  .debug {
    position: absolute;
    inset: auto var(--right) env(safe-area-inset-bottom) var(--left);
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: var(--dock);
    padding: 6px 8px;
    overflow: auto;
    border: solid var(--line);
    border-width: 2px 0 0;
    background: var(--panel);
    contain: strict;
  }
  .debug-moment {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1em;
    color: var(--muted);
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  .debug-moment strong {
    color: var(--warning);
  }
  .debug-moment b {
    color: var(--text);
  }
  .debug-buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.8125em;
  }
  .debug-buttons > div {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 6px;
  }
  .debug-buttons > :first-child {
    flex-basis: 100%;
  }
  .debug button {
    flex: 1 1 auto;
    gap: 0.4em;
    padding: 0 0.4em;
    touch-action: none;
  }
  .debug kbd {
    pointer-events: none;
  }
  .debug [aria-pressed='true'] {
    border-color: transparent;
    background: var(--accent);
    color: #0b0f1e;
  }
  .debug output {
    min-width: 5ch;
    font-weight: 700;
    text-align: center;
  }
  .debug-notes {
    color: var(--warning);
    font-size: 0.8125em;
    overflow-wrap: anywhere;
  }
  .debug-notes:not(:has(p)) {
    margin-top: -6px;
  }
  .debug-state {
    flex: 1;
    min-height: 5em;
    padding: 0.5em;
    overflow: auto;
    border-radius: 12px;
    background: var(--night);
    font:
      0.8125em / 1.85 ui-monospace,
      monospace;
    white-space: nowrap;
    overscroll-behavior: contain;
    -webkit-user-select: text;
    user-select: text;
  }
  .debug-state b {
    color: var(--accent);
    font-weight: 400;
  }
  .debug-state p,
  .debug-state details details {
    margin-left: 2ch;
  }
  .debug-state details p {
    margin-left: 4ch;
  }
  .debug-state summary {
    overflow: hidden;
    color: var(--muted);
    text-overflow: ellipsis;
    cursor: pointer;
  }
  @container (max-width: 28em) {
    .debug kbd {
      display: none;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .cabinet.cabinet:has(.debug, .debug-state:not([hidden])) {
      --dock: clamp(19.5em, 22cqw, 26em);
      --bottom: env(safe-area-inset-bottom);
      --right: calc(env(safe-area-inset-right) + var(--dock));
    }
    .debug {
      inset: var(--top) env(safe-area-inset-right) var(--bottom) auto;
      width: var(--dock);
      height: auto;
      padding: 10px;
      border-width: 0 0 0 2px;
    }
    .debug-buttons > div,
    .debug-moment strong {
      flex-basis: 100%;
    }
    /* A replay's controls and a scene's start screen stand beside the game, and need their room. */
    .fixed.showing:has(.debug) canvas {
      --room-across: calc(var(--width) - 2 * var(--side));
    }
  }
  @container (min-aspect-ratio: 13 / 10) and (max-width: 64em) {
    .cabinet.cabinet:has(.debug, .debug-state:not([hidden])) {
      --dock: 14em;
    }
    .debug kbd {
      display: none;
    }
  }
`;
