import { css, type CSSResult } from 'lit';

/** The area for a thumb. It shows as much as it has room for. */
export const thumbAreaStyles: CSSResult = css`
  .thumb-area {
    grid-area: game;
    align-self: end;
    height: calc(var(--height) - var(--bar) - var(--width) / var(--shape));
    container: thumb-area / size;
    contain: strict;
  }
  /* Hidden rather than removed, so that a thumb can stay on it through a pause. */
  .paused .thumb-area {
    visibility: hidden;
  }
  .surface {
    position: absolute;
    inset: 12px 10px 10px;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: min(1.25em, 7cqh);
    border: 2px solid color-mix(in srgb, var(--accent) 35%, var(--panel));
    border-radius: 24px;
    background: radial-gradient(var(--line) 1.5px, transparent 2px) center / 22px 22px var(--panel);
    pointer-events: none;
  }
  .gesture {
    display: grid;
    place-items: center;
    height: min(8.5em, 48cqh);
  }
  .gesture > *,
  .track::before {
    grid-area: 1 / 1;
  }
  .gesture svg {
    height: min(8.5em, 48cqh);
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .track {
    width: calc(100% - 2em);
    height: auto;
  }
  .track::before {
    content: '';
    width: 100%;
    height: 8px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--accent) 40%, var(--night));
  }
  .knob {
    width: min(3.5em, 24cqh);
    aspect-ratio: 1;
    border: 3px solid var(--accent);
    border-radius: 50%;
    background: color-mix(in srgb, var(--accent) 30%, var(--night));
    transition: translate 0.15s;
    will-change: translate;
  }
  .down .knob {
    background: var(--accent);
    transition: none;
  }
  .surface .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 1.4em;
    padding: 0.3em 0.8em;
    border-radius: 1em;
    background: var(--panel);
  }
  @container thumb-area (min-height: 14em) {
    .surface .controls {
      flex-direction: column;
      align-items: center;
    }
  }
  @container thumb-area (max-height: 7em) {
    .gesture {
      display: none;
    }
  }
  @container thumb-area (max-height: 3.5em) {
    .surface {
      display: none;
    }
  }
`;
