import { css, type CSSResult } from 'lit';

// Sizes are in `em`, since a page may have changed `rem`. Small text that nests has a floor in pixels.

/** The arcade's palette, lettering, buttons and fields, for the cabinet and for pages around it. */
export const widgetStyles: CSSResult = css`
  :host,
  :root {
    --night: var(--arcade-background, #0b0f1e);
    --panel: var(--arcade-panel, #151b33);
    --text: var(--arcade-text, #f2f5ff);
    --warning: var(--arcade-warning, #ffc94d);
    --muted: color-mix(in srgb, var(--text) 70%, var(--panel));
    --line: color-mix(in srgb, var(--text) 18%, var(--panel));
    /* Alone, "monospace" would make "medium" smaller. */
    --font: medium / 1.4 var(--arcade-font, ui-rounded, system-ui), sans-serif;
    color: var(--text);
    color-scheme: dark;
    font: var(--font);
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  dl,
  dd,
  ol,
  ul {
    margin: 0;
    padding: 0;
  }
  :focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    font: var(--font);
    white-space: nowrap;
  }
  .lettering {
    display: inline-flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: 0.45em;
    max-width: 100%;
    vertical-align: top;
    direction: ltr;
  }
  /* As heavy and about as tall as the capitals, for the scripts that they lack. */
  .system-face {
    font-size: 1.1em;
    font-weight: 800;
    line-height: 1.1;
    text-transform: uppercase;
    overflow-wrap: anywhere;
  }
  .lettering svg,
  .icon {
    height: 1em;
    max-width: 100%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    height: 22px;
    stroke-width: 2.2;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 1.1em;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: color-mix(in srgb, var(--text) 7%, var(--panel));
    color: inherit;
    font: inherit;
    font-weight: 700;
    text-decoration: none;
    cursor: pointer;
    transition: scale 0.1s;
  }
  :is(button, .button):hover {
    border-color: var(--accent);
  }
  :is(button, .button):active {
    scale: 0.96;
  }
  button:disabled {
    opacity: 0.35;
    pointer-events: none;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: #0b0f1e;
  }
  input,
  select,
  textarea {
    accent-color: var(--accent);
    font: inherit;
  }
  input:not([type]),
  select,
  textarea {
    min-width: 0;
    min-height: 44px;
    padding: 0.4em 0.8em;
    border: 1px solid var(--muted);
    border-radius: 12px;
    background: var(--night);
    color: inherit;
  }
  kbd {
    display: inline-block;
    min-width: 1.9em;
    padding: 0.1em 0.45em;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-bottom-width: 3px;
    border-radius: 6px;
    font: inherit;
    font-size: max(12px, 0.75em);
    font-weight: 700;
    text-align: center;
  }
  kbd .icon {
    height: 1em;
    margin-inline: -0.1em;
    stroke-width: 3.2;
    vertical-align: -0.12em;
  }
  .note {
    color: var(--muted);
    font-size: max(14px, 0.875em);
  }
  .calm *,
  .calm ::before {
    animation-duration: 0s !important;
    transition: none !important;
  }
  .contrast,
  :root.contrast {
    --night: black;
    --panel: black;
    --text: white;
    --muted: white;
    --line: white;
    --warning: #ffc94d;
    color: white;
  }
  .warning {
    color: var(--warning);
  }
`;
