import { css } from 'lit';

/** The scores page: its cards, tables and charts. */
export const scoresStyles = css`
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    align-items: start;
    gap: 1.25rem;
  }
  .live > .picker,
  .boards > :only-child {
    max-width: 40rem;
  }
  .boards :is(h2, h3) {
    overflow-wrap: anywhere;
  }
  .standing {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .standing + .standing:not(.daily) {
    padding-top: 1rem;
    border-top: 2px solid var(--line);
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.75rem;
  }
  .caption > :not(h3) {
    white-space: nowrap;
  }
  .next-daily {
    color: var(--muted);
  }
  .next-daily b {
    white-space: nowrap;
  }
  .next-daily b,
  .history .caption,
  .daily h3 {
    color: var(--site-second, #4fd8ff);
  }
  .standing.daily h3 {
    font-size: 0.875rem;
  }
  .lamps,
  .chart [role='img'] {
    direction: ltr;
  }
  .lamps {
    display: flex;
    gap: 3px;
  }
  .lamps i {
    flex: 1;
    min-width: 0;
    padding: 0.3rem 0;
    border-radius: 6px;
    background: var(--night);
    color: var(--muted);
    font-size: 0.6875rem;
    font-style: normal;
    font-weight: 700;
    text-align: center;
  }
  .lamps .lit {
    background: var(--site-second, #4fd8ff);
    color: var(--night);
    forced-color-adjust: none;
  }
  .lamps .shown {
    outline: 2px solid var(--text);
  }
  .picker {
    display: flex;
    gap: 0.4rem;
  }
  .picker select {
    flex: 1;
    border-color: var(--line);
    text-align: center;
  }
  .picker button {
    padding: 0;
    font-size: 1.25rem;
  }
  .picker [aria-disabled='true'] {
    opacity: 0.35;
    pointer-events: none;
  }
  .chart {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0.7rem 0.75rem 0.5rem;
    border-radius: 12px;
    background: var(--night);
  }
  .chart [role='img'] {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 3.5rem;
    border-bottom: 1px solid var(--line);
  }
  .chart i {
    flex: 1;
    max-width: 1.5rem;
    min-height: 2px;
    border-radius: 4px 4px 0 0;
    background: color-mix(in srgb, var(--accent) 60%, var(--night));
    forced-color-adjust: none;
  }
  .chart .peak {
    background: var(--accent);
    box-shadow: 0 0 0.6rem color-mix(in srgb, var(--accent) 55%, transparent);
  }
  .chart figcaption {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.75rem;
    color: var(--muted);
    font-size: 0.75rem;
  }
  .chart b {
    color: var(--text);
  }
  .boards table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
  .boards :is(th, td) {
    padding: 0.4rem 0.35rem;
    text-align: end;
  }
  .boards :is(th, td):nth-child(2) {
    width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .boards th,
  .boards td:is(:first-child, :nth-child(n + 4)) {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .boards td {
    border-top: 1px solid var(--line);
  }
  .boards td:nth-child(3) {
    font-weight: 700;
  }
  .boards .first {
    color: var(--accent);
    font-weight: 700;
  }
  .latest {
    margin-top: 0.5rem;
    font-weight: 700;
  }
  .boards .acting td:last-child {
    padding-block: 0.2rem;
  }
  .run-actions {
    display: flex;
    gap: 4px;
  }
  .boards .run-action {
    flex-direction: column;
    gap: 1px;
    padding: 0 0.3rem;
    border-radius: 10px;
    color: var(--text);
    font-size: 0.75rem;
    line-height: 1.1;
  }
  .run-action .icon {
    height: 15px;
    color: var(--accent);
    stroke-width: 3;
  }
  /* Beside its buttons, a narrow row takes two lines. */
  @container (max-width: 30rem) {
    .acting thead {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .acting tr {
      display: grid;
      grid-template:
        'place name score actions' auto
        'place date level actions' auto / minmax(1.4rem, auto) minmax(0, 1fr) auto auto;
      align-items: center;
      column-gap: 0.45rem;
      padding: 0.25rem 0;
      border-top: 1px solid var(--line);
    }
    .boards .acting tr td:nth-child(n) {
      padding: 0;
      border: 0;
    }
    .acting td:first-child {
      grid-area: place;
    }
    .acting td:nth-child(4) {
      grid-area: level;
      padding-inline-start: 0.4em;
    }
    .acting td:nth-child(4)::before {
      content: attr(data-label) ' ';
    }
    .acting td:nth-child(5) {
      grid-area: date;
      text-align: start;
    }
    .acting td:nth-child(6) {
      grid-area: actions;
    }
    .run-actions {
      flex-wrap: wrap;
      width: 6.25rem;
    }
    .boards .run-action {
      flex: auto;
      padding: 0;
    }
    .boards button.run-action {
      flex: 100%;
      flex-direction: row;
      gap: 4px;
    }
  }
`;
