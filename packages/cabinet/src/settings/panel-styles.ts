import { css, type CSSResult } from 'lit';

export const settingsStyles: CSSResult = css`
  :host {
    --night: inherit;
    --panel: inherit;
    --text: inherit;
    --muted: inherit;
    --line: inherit;
    --warning: inherit;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
    align-items: start;
    gap: 1em;
    text-align: start;
  }
  :host > div,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1em;
  }
  section {
    gap: 0.35em;
    padding: 1em clamp(0.6em, 3vw, 1.25em);
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--panel);
  }
  h2 {
    margin-bottom: 0.35em;
    color: var(--accent);
    font-size: 1em;
  }
  .setting {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 44px;
  }
  .setting > :first-child {
    flex: 1;
  }
  .setting b {
    width: 3.2em;
    font-size: 0.875em;
    text-align: end;
  }
  select {
    width: 11.5em;
    max-width: 60%;
  }
  #game {
    width: auto;
    max-width: 70%;
  }
  /* A gamepad's Right turns it up, in any language. */
  [type='range'] {
    direction: ltr;
    width: min(10em, 40%);
    height: 44px;
    margin: 0;
  }
  [type='checkbox'] {
    width: 26px;
    height: 26px;
    margin: 0 9px;
  }
  table {
    width: 100%;
    border-spacing: 0 0.25em;
    /* So that a long word breaks, and does not widen the panel. */
    table-layout: fixed;
    overflow-wrap: anywhere;
  }
  thead th:first-child {
    width: 36%;
  }
  thead {
    color: var(--muted);
    font-size: 0.75em;
    text-align: center;
  }
  thead th:first-child,
  tbody th {
    font-weight: inherit;
    text-align: start;
  }
  td {
    padding: 0;
    padding-inline-start: 0.35em;
  }
  td button {
    position: relative;
    flex-wrap: wrap;
    gap: 2px;
    width: 100%;
    padding: 0.25em;
    font-size: 0.875em;
  }
  [role='status'] {
    min-height: 2.8em;
  }
`;
