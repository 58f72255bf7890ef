import { css, type CSSResult } from 'lit';

/** The start, pause and game-over panels. */
export const overlayStyles: CSSResult = css`
  .overlay {
    position: absolute;
    inset: 0;
    grid-area: game;
    display: flex;
    flex-direction: column;
    padding: 0.6em;
    overflow: auto;
    background: color-mix(in srgb, var(--night) 25%, transparent);
  }
  /* It is fully in view by the time that it takes input. */
  .locked .overlay {
    animation: appear 0.3s 0.7s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .panel {
    --gap: clamp(0.5em, 2.2cqh, 1.1em);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    width: min(100%, 27em);
    margin: auto;
    padding: calc(var(--gap) * 1.4) clamp(0.8em, 3cqw, 1.6em);
    border: 2px solid var(--accent);
    border-radius: 20px;
    background: var(--panel);
    text-align: center;
    overflow-wrap: break-word;
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    color: var(--accent);
    font-size: clamp(1.3em, min(5cqh, 9cqw), 2.4em);
  }
  .controls {
    display: grid;
    gap: 0.5em;
    font-size: max(14px, 0.875em);
    text-align: start;
  }
  .controls > div,
  .controls dd {
    display: flex;
    align-items: center;
    gap: 0.3em 0.6em;
  }
  .controls dt {
    flex: 1 0 auto;
    color: var(--muted);
  }
  .controls dd {
    flex-wrap: wrap;
    justify-content: end;
  }
  .keys {
    display: inline-flex;
    gap: 2px;
    direction: ltr;
  }
  .panel .controls {
    padding: 0.8em 1em;
    border-radius: 12px;
    background: var(--night);
  }
  .modes,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .modes label {
    display: flex;
    flex: 1 1 10em;
    align-items: center;
    gap: 0.5em;
    min-height: 44px;
    padding: 0.4em 0.6em;
    border: 2px solid var(--line);
    border-radius: 12px;
    line-height: 1.25;
    text-align: start;
    cursor: pointer;
  }
  .modes label:has(:checked) {
    border-color: var(--accent);
  }
  .modes input {
    flex: none;
    margin: 0;
  }
  .modes small {
    display: block;
    color: var(--muted);
    font-size: max(12px, 0.75em);
  }
  .actions button {
    flex: auto;
    padding: 0 0.5em;
  }
  .actions .primary {
    flex-grow: 2;
  }
  /* While the game has focus, Space and Enter act as this button. */
  :host(:focus) .cabinet:not(.touch):not(:focus-within) .primary {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  /* On a low screen, three modes have room only for their names. */
  @container (max-height: 48em) {
    .modes:has(> :nth-child(3)) label {
      flex-basis: auto;
    }
    .modes:has(> :nth-child(3)) small {
      display: none;
    }
  }
  @container (max-height: 30em) {
    .panel {
      --gap: 0.4em;
      width: min(100%, 45em);
      font-size: 0.875em;
    }
    .panel :is(h2, .final) {
      font-size: 1.5em;
    }
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    min-height: 44px;
    font-size: max(13px, 0.8125em);
  }
  .more[hidden] {
    display: none;
  }
  .ready .primary {
    min-height: max(44px, min(7cqh, 3.5em));
    font-size: 1.2em;
  }
  .quiet > button {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  [aria-expanded]::after {
    content: '';
    padding: 3px;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: rotate(45deg) translate(-1px, -1px);
  }
  [aria-expanded='true']::after {
    rotate: 180deg;
  }
  .more > *,
  ::slotted([slot]) {
    flex: 1 1 auto;
    padding-inline: 0.6em !important;
  }
  /* The start screen stands above the middle, so that More has room to open below it. */
  @container (min-aspect-ratio: 1) {
    .ready:not(.showing) .overlay::after {
      content: '';
      height: 10em;
    }
  }
  /* On an upright phone the panel is at the thumbs, and leaves the field in view. */
  @container (max-aspect-ratio: 3 / 5) {
    .fixed.thumbs .panel {
      margin-bottom: 0;
    }
  }
  /* A scene of the player's own stays in view: the panel goes below it or beside it. */
  .cabinet.showing {
    --foot: 15.5em;
    grid-auto-rows: var(--foot);
  }
  .showing .overlay {
    position: static;
    grid-area: 3 / 1;
    background: none;
  }
  .showing .panel {
    --gap: 0.5em;
    overflow-wrap: anywhere;
  }
  .showing .more {
    gap: 0.3em;
    font-size: max(12px, 0.75em);
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed.showing {
      --foot: 0px !important;
    }
    .fixed.showing .overlay {
      grid-area: marquee;
      z-index: 0;
    }
    .fixed.showing .panel {
      width: min(100%, 17em);
      margin-right: 0;
      padding: 0.8em;
    }
  }
  /* Beside a narrow game, a panel needs the marquee's room too. */
  @container (min-aspect-ratio: 13 / 10) and (max-height: 36em) {
    .fixed .overlay {
      grid-column: marquee / game;
    }
  }
`;
