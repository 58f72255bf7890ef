import { css, type CSSResult } from 'lit';

/** The dialog's look. Only its fields scroll, so its buttons are always in reach. */
export const dialogStyles: CSSResult = css`
  :host {
    display: contents;
  }
  dialog {
    width: min(31em, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    padding: 0;
    border: 1px solid var(--line);
    border-top: 4px solid var(--accent);
    border-radius: 20px;
    background: var(--panel);
    box-shadow: 0 24px 80px #000a;
    color: inherit;
  }
  dialog[open] {
    display: flex;
  }
  ::backdrop {
    background: color-mix(in srgb, var(--night) 90%, transparent);
  }
  form {
    --space: 20px;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
    padding: var(--space) 20px;
  }
  h2 {
    color: var(--accent);
    font-size: 1.35em;
    line-height: 1;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
    padding: 0 20px 6px;
    overflow-y: auto;
    scroll-padding-block: 1.5em 4.5em;
  }
  label {
    display: block;
    margin-bottom: 5px;
    font-size: 0.8125em;
    overflow-wrap: anywhere;
    letter-spacing: -0.01em;
  }
  label span {
    color: var(--muted);
    white-space: nowrap;
  }
  input {
    width: 100%;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  input[aria-invalid='true'] {
    border: 2px solid #ffc94d;
  }
  .warning {
    padding-top: 6px;
    font-size: 0.8125em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  footer {
    justify-content: end;
  }
  @media (max-width: 520px) {
    label span {
      display: block;
    }
  }
  @media (max-height: 560px) and (min-width: 640px) {
    dialog {
      width: min(51em, 100vw - 16px);
    }
    form {
      --space: 12px;
    }
    .fields {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      row-gap: 4px;
    }
  }
`;
