import { css, type CSSResult } from 'lit';

/** The pages of the palette, and their brushes. */
export const paletteStyles: CSSResult = css`
  .palette,
  .trays,
  .brushes {
    display: grid;
    gap: 4px;
  }
  .palette > button {
    font-size: 0.875rem;
  }
  .trays {
    grid-template-columns: repeat(3, auto);
    gap: 0;
  }
  .tray {
    position: relative;
    display: grid;
    place-content: center;
    min-height: 44px;
    padding-inline: 0.3em;
    border-bottom: 3px solid var(--line);
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .tray:has(:checked) {
    border-color: var(--accent);
    border-radius: 10px 10px 0 0;
    background: var(--panel);
    color: var(--text);
  }
  .brushes {
    grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
  }
  .brush {
    position: relative;
    display: grid;
    place-content: center;
    place-items: center;
    gap: 2px;
    min-height: 48px;
    padding: 3px 0 2px;
    border: 2px solid transparent;
    border-radius: 10px;
    background: var(--panel);
    font-size: 0.75rem;
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .brush:hover {
    border-color: var(--line);
  }
  .brush:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, var(--panel));
  }
  .brush arcade-arkanoid-picture {
    width: 40px;
    height: 22px;
    border-radius: 4px;
  }
  .bonuses arcade-arkanoid-picture {
    width: 42px;
    height: 28px;
  }
  .brush kbd {
    position: absolute;
    top: 1px;
    inset-inline-start: 0;
    min-width: 13px;
    padding: 0;
    border: 0;
    color: var(--muted);
  }
  @media (hover: none) {
    .brush kbd {
      display: none;
    }
  }
  .width {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .palette .notice:empty {
    position: absolute;
  }
  .width select {
    color: var(--text);
  }
  .keys dl {
    display: grid;
    grid-template-columns: fit-content(40%) 1fr;
    gap: 0.2rem 0.6rem;
    padding-top: 0.4rem;
  }
  .keys dt {
    color: var(--text);
  }
`;
