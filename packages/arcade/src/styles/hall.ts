import { css } from 'lit';

/** The menu: arcade machines on a glowing floor. Sizes follow `--size`, a machine's width. */
export const hallStyles = css`
  .hall {
    --gap: clamp(1.25rem, 12vw / max(3, var(--columns)), 4.5rem);
    --size: clamp(13.5rem, min(81vw / max(3, var(--columns)), 38vh), 26rem);
    position: relative;
    display: grid;
    place-items: center;
    align-content: center;
    padding: 0.5rem var(--gutter) 0;
  }
  .hall::before {
    content: '';
    position: absolute;
    inset: 76% -60% -5rem;
    background:
      linear-gradient(var(--night), transparent 45%, var(--night) 96%),
      repeating-linear-gradient(90deg, var(--site-grid, #6a5cff70) 0 2px, transparent 2px 6rem)
        center,
      repeating-linear-gradient(var(--site-grid, #6a5cff70) 0 2px, transparent 2px 3rem),
      var(--site-floor, #141038);
    transform: perspective(22rem) rotateX(42deg);
  }
  /* The top of the next row shows, so that nobody takes the first for all there is. */
  .hall.rows {
    --size: clamp(12.5rem, min(81vw / var(--columns), 29vh), 22rem);
  }
  .hall.rows::before {
    top: calc(100% - 11rem);
  }
  .hall ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2.5rem var(--gap);
    max-width: calc(var(--columns) * (var(--size) + var(--gap)));
    list-style: none;
  }
  /* Machines are dark in a light theme too, or their signs could not glow. */
  .hall li {
    --dark: var(--site-dark, var(--night));
    --glow: color-mix(in srgb, var(--accent) 32%, transparent);
    --body: color-mix(in srgb, var(--accent) 7%, var(--site-machine, #141833));
    position: relative;
    display: flex;
    width: var(--size);
    font-size: calc(var(--size) / 22);
  }
  .hall li::before {
    content: '';
    position: absolute;
    inset: auto -30% -3em;
    height: 6em;
    background: radial-gradient(closest-side, var(--glow), transparent);
  }
  .machine {
    position: relative;
    display: grid;
    grid-template: auto auto auto 1fr / minmax(0, 1fr);
    flex: 1;
    border-radius: 1.3em 1.3em 0.5em 0.5em;
    color: var(--site-light, inherit);
    text-decoration: none;
    transition: translate 0.2s;
    scroll-margin-block: 2.5rem;
  }
  .machine:is(:hover, :focus-visible) {
    --glow: color-mix(in srgb, var(--accent) 60%, transparent);
    translate: 0 -0.6em;
    outline-offset: 0.6em;
  }
  [data-device='touch'] .machine {
    outline: none;
  }
  .sign {
    position: relative;
    display: grid;
    place-content: center;
    height: 5.4em;
    padding: 0 4.2em;
    border: 0.2em solid var(--accent);
    border-radius: 1.3em 1.3em 0.5em 0.5em;
    background: radial-gradient(
      70% 130% at 50% 50%,
      color-mix(in srgb, var(--accent) 30%, var(--dark)),
      var(--dark)
    );
    box-shadow:
      0 0 2.6em var(--glow),
      inset 0 0 1.2em var(--glow);
    color: color-mix(in srgb, var(--accent) 55%, white);
    font-size: 1em;
    text-align: center;
  }
  /* For a title that the arcade's capitals cannot spell. */
  .sign > span:not(:has(svg)) {
    margin: 0 -1.5em;
    font-size: calc(1.9em * var(--fit));
    line-height: 1.1;
    overflow-wrap: anywhere;
    text-shadow: 0 0 0.4em var(--accent);
  }
  .sign > span {
    display: grid;
    justify-content: center;
  }
  .sign .lettering {
    justify-content: center;
    font-size: calc(1.65em * var(--fit));
    filter: drop-shadow(0 0 0.25em var(--accent));
  }
  .bezel,
  .base {
    margin: 0 0.7em;
    border-inline: 0.3em solid color-mix(in srgb, var(--accent) 75%, var(--dark));
    background: var(--body);
  }
  .bezel {
    display: grid;
    place-items: center;
    height: 23.2em;
    padding: 0.8em;
    background: linear-gradient(#05060d, var(--body) 30%);
    box-shadow: 0 0 3em -0.6em var(--glow);
    container-type: size;
  }
  .bezel canvas {
    --shape: 0.84;
    width: min(100cqw, 100cqh * var(--shape));
    height: min(100cqh, 100cqw / var(--shape));
    background: #05060d;
    outline: 0.3em solid #05060d;
  }
  .deck {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    height: 4.2em;
    margin: 0 -0.3em;
    padding: 0 1.6em;
    border-bottom: 0.6em solid color-mix(in srgb, var(--accent) 60%, var(--dark));
    background: linear-gradient(var(--site-machine, #1d2346), var(--site-deck, #333c70));
    clip-path: polygon(
      1em 0,
      calc(100% - 1em) 0,
      100% calc(100% - 0.6em),
      100% 100%,
      0 100%,
      0 calc(100% - 0.6em)
    );
  }
  .deck i {
    width: 1.6em;
    height: 1.2em;
    border-radius: 50%;
    background: var(--site-accent, #4fd8ff);
    box-shadow: 0 0.25em #0b0f1e;
  }
  .deck i:last-child {
    background: #f2f5ff;
  }
  .deck .stick {
    width: 3.8em;
    height: 3.1em;
    border-radius: 0;
    box-shadow: none;
    transform-origin: 50% 85%;
    transition: rotate 0.2s;
    background:
      radial-gradient(circle at 50% 28%, var(--accent) 0.8em, transparent 0.85em),
      linear-gradient(#c9d0ee 0 0) 50% 60% / 0.3em 2em no-repeat,
      radial-gradient(1.2em 0.45em at 50% 82%, #0b0f1e 95%, transparent);
  }
  .machine:is(:hover, :focus-visible) .stick {
    rotate: 14deg;
  }
  .start {
    margin: 0 auto;
    padding: 0.2em 1em;
    border-radius: 1em;
    background: var(--accent);
    box-shadow: 0 0.25em #0b0f1e;
    color: #0b0f1e;
    font-size: 1.1em;
    font-weight: 800;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  .base {
    display: grid;
    align-content: space-between;
    gap: 0.7em;
    padding: 1em 1.1em;
    border-bottom: 0.7em solid #05060d;
    background: linear-gradient(#05060d, var(--body) 1.2em);
    font-size: 1em;
    text-align: center;
  }
  .base p {
    font-size: max(0.8125rem, 0.9em);
  }
  .base .best {
    justify-self: center;
    min-width: 11em;
    min-height: 2em;
    padding: 0.3em 0.9em;
    border-radius: 0.5em;
    background: #05060d;
    color: var(--accent);
    font-weight: 700;
  }
  .best time {
    white-space: nowrap;
  }
  .best small {
    display: block;
    color: var(--site-light, var(--muted));
    font-size: max(0.6875rem, 0.85em);
    font-weight: 400;
  }
  /*
   * A phone's first screen holds two rows of two machines, or sideways a row of three. Where a
   * machine's words need more lines, its screen gives way.
   */
  @media (max-width: 46rem), (max-height: 32rem) {
    .hall,
    .hall.rows {
      --row-height: max(13rem, 100svh - 5.25rem);
      --column-width: 28vw;
      --size: min(var(--column-width), var(--row-height) / 1.62, 19rem);
    }
    .hall.many {
      --column-width: 19.5vw;
    }
    .hall ul {
      gap: 1rem 5vw;
      max-width: none;
    }
    .machine {
      grid-template-rows: auto minmax(0, 23.2em) auto 1fr;
      max-height: var(--row-height);
    }
    .bezel {
      height: auto;
    }
    .machine:is(:hover, :focus-visible) {
      translate: none;
      outline-offset: 0.3em;
    }
    .sign {
      padding: 0 3.6em;
    }
    .sign .lettering {
      font-size: calc(1.7em * var(--fit));
    }
    .deck {
      height: max(4.2em, 1.75rem);
      padding: 0 1.2em;
    }
    .start {
      padding: 0 0.7em;
      font-size: max(0.6875rem, 1.1em);
      letter-spacing: 0;
    }
    .base {
      align-content: center;
      padding: 0.6em;
    }
    .base p {
      font-size: 0.75rem;
      line-height: 1.25;
    }
    .base .how-to {
      display: none;
    }
    .base .best {
      font-size: clamp(0.6875rem, var(--size) / 13, 0.875rem);
      width: 100%;
      min-width: 0;
      min-height: 1.65em;
      padding: 0.2em;
    }
  }
  @media (max-width: 46rem) and (orientation: portrait) {
    .hall[data-games] {
      --row-height: max(13rem, 50svh - 4.5rem);
      --column-width: 43vw;
    }
    .hall[data-games='1'] {
      --row-height: max(13rem, 100svh - 11rem);
      --column-width: 80vw;
    }
  }
  @media (max-width: 46rem) and (min-height: 50rem) {
    .base {
      align-content: space-between;
    }
    .base .how-to {
      display: block;
    }
  }
  .hint {
    position: relative;
    display: none;
    margin-top: 2.2rem;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  [data-device='keyboard'] .hint.keyboard,
  [data-device='gamepad'] .hint.gamepad {
    display: block;
  }
  .contrast .hall::before {
    display: none;
  }
`;
