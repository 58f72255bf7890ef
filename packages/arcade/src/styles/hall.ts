import { css } from 'lit';

/** The menu: rows of machines on a glowing floor. Sizes follow `--size`, a machine's width. */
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
  /* A phone's first screen holds two rows of two machines, or sideways a row of three. */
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
