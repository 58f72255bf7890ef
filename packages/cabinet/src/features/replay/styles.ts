import { css, type CSSResult } from 'lit';

/** The controls of a replay. */
export const replayStyles: CSSResult = css`
  .cabinet.replaying {
    --controls: 9.5em;
    --foot: calc(var(--controls) + var(--caption, 0em) + var(--shared, 0em));
  }
  .replaying:has(.caption) {
    --caption: 4.2em;
  }
  .replaying:has(.shared) {
    --shared: 3.3em;
  }
  .replaying .marquee {
    visibility: hidden;
  }
  .replaying .panel {
    padding-block: 0.5em;
  }
  .replaying [type='range'],
  .replaying progress {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--accent);
  }
  /* It may appear under a finger that is about to tap again. */
  .replaying [type='range'] {
    animation: untouchable 0.4s !important;
  }
  @keyframes untouchable {
    from,
    to {
      pointer-events: none;
    }
  }
  .replaying progress {
    height: 1em;
  }
  .replaying .actions > * {
    flex: 1 1 auto;
    min-height: 44px;
    padding-inline: 0.6em;
    font-size: 1em;
  }
  .caption {
    display: flex;
    align-items: center;
    gap: 0.5em;
    text-align: start;
  }
  .caption p {
    flex: 1;
    color: var(--text);
    line-height: 1.3;
  }
  .caption b {
    color: var(--accent);
  }
  .caption button {
    max-width: 45%;
    padding-inline: 0.7em;
  }
  /* The bar has one row for its buttons, in any language. */
  @container (max-width: 24em) {
    .replaying .actions {
      flex-wrap: nowrap;
      gap: 4px;
    }
    /* The speed gives way before a word is broken. */
    .replaying .actions > select {
      flex: 99 44px;
      min-width: 44px;
      max-width: max-content;
    }
    .replaying .actions > *,
    .caption button {
      padding-inline: 0.3em;
      font-size: 0.8125em;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed .caption {
      flex-direction: column;
      align-items: stretch;
      text-align: center;
    }
    .fixed .caption button {
      max-width: none;
    }
    .fixed.replaying .actions {
      flex-wrap: wrap;
    }
    .fixed.replaying .actions > * {
      flex-basis: 40%;
    }
  }
  @container (min-width: 44em) {
    .fill.replaying {
      --controls: 5.5em;
    }
    .fill.replaying:has(.caption) {
      --caption: 3.3em;
    }
    .fill.replaying .panel {
      grid-template-columns: 1fr auto;
      width: min(100%, 56em);
    }
    .fill.replaying :is(.caption, .shared) {
      grid-column: 1 / -1;
    }
  }
`;
