import { css, type CSSResult } from 'lit';

/** The on-screen pad. */
export const padStyles: CSSResult = css`
  .pad {
    position: absolute;
    inset: auto var(--right) var(--bottom) var(--left);
    display: flex;
    align-items: end;
    justify-content: space-between;
    padding: clamp(0.4em, 2.5cqh, 1.5em) 0.9em;
    pointer-events: none;
  }
  /* Hidden rather than removed, so that a pause does not move the game. */
  .cabinet:not(.playing) .pad {
    visibility: hidden;
  }
  .right-hand {
    flex-direction: row-reverse;
  }
  .pad > :has(button) {
    margin: -14px;
    padding: 14px;
    pointer-events: auto;
    touch-action: none;
  }
  .arrows {
    display: grid;
    grid-template-areas: '. up .' 'left down right';
    gap: 4px;
  }
  .others {
    display: flex;
    flex-wrap: wrap-reverse;
    justify-content: end;
    gap: 4px;
  }
  .right-hand .others {
    justify-content: start;
  }
  .pad button {
    min-width: 64px;
    height: 64px;
    padding: 0 0.6em;
    border: 2px solid var(--muted);
    border-radius: 20px;
    background: color-mix(in srgb, var(--panel) 65%, transparent);
  }
  .pad .held {
    background: var(--accent);
    color: #0b0f1e;
  }
  .pad .up {
    grid-area: up;
  }
  .pad .left {
    grid-area: left;
    rotate: -90deg;
  }
  .pad .down {
    grid-area: down;
    rotate: 180deg;
  }
  .pad .right {
    grid-area: right;
    rotate: 90deg;
  }
  /* The game and its display move up, out of the thumbs' way. */
  .fixed:has(.pad) .display {
    align-self: start;
  }
  .fixed:has(.pad) .marquee {
    visibility: hidden;
  }
  @container (max-aspect-ratio: 13 / 10) {
    .fixed:has(.pad) canvas {
      align-self: start;
    }
    .fixed:has(.pad) .display {
      align-self: stretch;
    }
    .fixed:has(.pad) {
      --foot: 10em;
    }
    .fill:has(.pad) canvas {
      height: calc(100% - 10.5em);
    }
  }
`;
