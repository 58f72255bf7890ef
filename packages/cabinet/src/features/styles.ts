import { css, type CSSResult } from 'lit';

/** The fields and toggles that several features put in the panel. */
export const featureStyles: CSSResult = css`
  .field {
    display: flex;
    align-items: center;
    gap: 0.75em;
    overflow-wrap: normal;
  }
  .field > :last-child {
    flex: 1 0 40%;
    -webkit-user-select: text;
    user-select: text;
  }
  .more .field {
    flex-basis: 100%;
  }
  /* A tray below the panel, so that opening it does not move its button from under the pointer. */
  .ready .panel {
    position: relative;
  }
  #more {
    position: absolute;
    inset: calc(100% + 8px) -2px auto;
    padding: 10px;
    border: 2px solid var(--line);
    border-radius: 20px;
    background: var(--panel);
  }
  /* A panel that stands on the foot of the screen grows upwards instead. */
  @container (max-aspect-ratio: 3 / 5) {
    .fixed.thumbs #more {
      position: static;
      padding: 0;
      border: 0;
    }
    .fixed.thumbs :is(.quiet, #more ~ *) {
      order: 1;
    }
  }
  .note [role='timer'] {
    display: inline-block;
  }
  #link {
    scroll-margin: 1.5em;
  }
  .more [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .more [aria-pressed='true']::before {
    content: '✓' / '';
  }
`;
