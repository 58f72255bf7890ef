import { css, type CSSResult } from 'lit';

/** The shelf, on which each set is a small machine like those of the hall. */
export const cardStyles: CSSResult = css`
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16.5rem), 1fr));
    gap: 1.5rem;
    list-style: none;
  }
  .set {
    --glow: color-mix(in srgb, var(--accent) 22%, transparent);
    --text: #f2f5ff;
    --panel: #12172e;
    --muted: #b9c0dc;
    --line: #3b4268;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 2px solid color-mix(in srgb, var(--accent) 75%, var(--panel));
    border-radius: 18px 18px 10px 10px;
    background: var(--panel);
    box-shadow: 0 0 1.8rem var(--glow);
    color: var(--text);
    transition: translate 0.2s;
    content-visibility: auto;
    /* A poor guess would push the card that has the focus off the screen as those above it appear. */
    --guessed-height: 25rem;
    contain-intrinsic-height: auto var(--guessed-height);
  }
  .awaited {
    height: calc(var(--guessed-height) + 4px);
    visibility: hidden;
  }
  .set:is(:hover, :focus-within) {
    --glow: color-mix(in srgb, var(--accent) 55%, transparent);
    translate: 0 -0.25rem;
  }
  .sign {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 4.2rem;
    padding: 0 1rem;
    border-bottom: 2px solid var(--accent);
    background: radial-gradient(
      70% 130% at 50% 50%,
      color-mix(in srgb, var(--accent) 28%, #0b0f1e),
      #0b0f1e
    );
    text-align: center;
  }
  .sign > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .sign h2 {
    color: color-mix(in srgb, var(--accent) 55%, white);
    font-size: 1.25rem;
    font-weight: 800;
    filter: drop-shadow(0 0 0.35em var(--glow));
  }
  .screens {
    display: grid;
    grid-template: repeat(3, 1fr) / 3.1fr 1fr;
    gap: 4px;
    padding: 0.6rem;
    background: #05060d;
  }
  .screens > * {
    border-radius: 4px;
  }
  .screens > :first-child {
    grid-row: 1 / -1;
  }
  .screens > :only-child {
    grid-column: 1 / -1;
    justify-self: center;
    width: 75%;
  }
  .standing {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    overflow-wrap: anywhere;
    gap: 0.4rem 0.75rem;
    padding: 0.75rem 0.9rem;
    font-weight: 700;
  }
  .best {
    color: var(--accent);
    text-align: end;
  }
  .standing :is([role='progressbar'], .note) {
    grid-column: 1 / -1;
    font-weight: 400;
  }
  .blank {
    display: grid;
    flex: 1;
    place-content: center;
    margin: 0.6rem;
    padding: 1.5rem;
    border-radius: 6px;
    background:
      linear-gradient(#ffffff0d 1px, transparent 0) 0 0 / 2rem 1rem,
      linear-gradient(90deg, #ffffff0d 1px, transparent 0) 0 0 / 2rem 1rem,
      #0e1430;
    text-align: center;
  }
  .deck {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    margin-top: auto;
    padding: 0.7rem 0.9rem;
    border-bottom: 0.4rem solid color-mix(in srgb, var(--accent) 60%, #0b0f1e);
    background: linear-gradient(#1d2346, #333c70);
  }
  .deck > * {
    scroll-margin-block: 22rem 2rem;
  }
  .deck a {
    flex: 1;
  }
  .deck .primary {
    box-shadow: 0 0.2rem #0b0f1e;
    font-weight: 800;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  @media (max-width: 37rem) {
    .set {
      --guessed-height: calc(13.5rem + 58vw);
    }
    /* In a single column it comes before every set that can be played, so it takes one line. */
    .unused {
      flex-direction: row;
      border-radius: 12px;
    }
    .unused .sign {
      flex: 1;
      height: auto;
      border: 0;
    }
    .unused .blank {
      display: none;
    }
    .unused .deck {
      padding: 0.4rem;
      border: 0;
    }
  }
  .contrast .set {
    --panel: black;
    --muted: white;
    --line: white;
    box-shadow: none;
  }
  .contrast :is(.sign, .deck, .blank) {
    background: black;
  }
`;
