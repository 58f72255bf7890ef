import { css, type CSSResult } from 'lit';

/** Where the regions go: the display above the game or, in a wide cabinet, beside it. */
export const cabinetStyles: CSSResult = css`
  :host {
    display: block;
    width: 100%;
    height: min(44em, 100vh);
    /* The player's own size of text, whatever the page has made of it. */
    font-size: medium !important;
    container-type: size;
    contain: strict;
    background: var(--night);
    outline: none;
  }
  :host([hidden]) {
    display: none;
  }
  :host([filling-viewport]) {
    position: fixed !important;
    inset: 0 !important;
    z-index: 2147483647 !important;
    width: auto !important;
    height: auto !important;
    max-width: none !important;
    max-height: none !important;
    margin: 0 !important;
    padding: 0 !important;
    border: 0 !important;
    border-radius: 0 !important;
  }
  :host([filling-viewport]) .overlay {
    overscroll-behavior: contain;
  }
  .cabinet {
    /* Of all that a page passes down, the game takes only whether it shows and can be pressed. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    /* Chromium and Safari keep the language here, and choose Japanese or Chinese glyphs by it. */
    -webkit-locale: inherit;
    direction: ltr;
    box-sizing: border-box;
    color: var(--text);
    color-scheme: dark;
    font: var(--font);
    --foot: 0px;
    --accent: var(--arcade-accent, var(--game-accent));
    --bar: 56px;
    --top: env(safe-area-inset-top);
    --right: env(safe-area-inset-right);
    --bottom: env(safe-area-inset-bottom);
    --left: env(safe-area-inset-left);
    --width: calc(100cqw - var(--left) - var(--right));
    --height: calc(100cqh - var(--top) - var(--bottom));
    position: relative;
    display: grid;
    width: 100%;
    height: 100%;
    grid-template: 'display' var(--bar) 'game' minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--top) var(--right) var(--bottom) var(--left);
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  /* Only words follow the language: the field, the pad and the places of the regions never mirror. */
  [dir='rtl'] :is(.panel, .controls, .title, .marks, .loading, .display dl, dialog, slot) {
    direction: rtl;
  }
  .playing {
    touch-action: none;
  }
  canvas {
    grid-area: game;
    width: 100%;
    height: 100%;
  }
  .fixed {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--accent) 22%, transparent),
      transparent
    );
  }
  .fixed canvas {
    --room-across: var(--width);
    --room-down: calc(var(--height) - var(--bar) - var(--foot));
    width: min(var(--room-across), var(--room-down) * var(--shape));
    height: min(var(--room-down), var(--room-across) / var(--shape));
    place-self: center;
    /* An outline would lie in a layer over the canvas, to be blended with every frame. */
    box-shadow: 0 0 0 2px var(--line);
  }
  :host(:focus) .fixed canvas {
    box-shadow: 0 0 0 2px var(--accent);
  }
  @media (forced-colors: active) {
    :host(:focus) canvas {
      outline: 2px solid;
    }
  }
  slot:not([name]) {
    position: absolute;
    display: block;
  }
  .marquee {
    display: none;
    grid-area: marquee;
  }

  /* Thumbs get the room that is left over. */
  @container (max-aspect-ratio: 13 / 10) {
    .fixed.thumbs canvas {
      align-self: start;
    }
  }
  @container (min-aspect-ratio: 13 / 10) {
    .fixed {
      --bar: 16px;
      --side: clamp(9.5em, 20cqw, 17em);
      grid-template: 'marquee game display' minmax(0, 1fr) / minmax(0, 1fr) auto minmax(
          var(--side),
          1fr
        );
    }
    .fixed canvas {
      --room-across: calc(var(--width) - var(--side));
    }
  }
`;
