import { css, type CSSResult } from 'lit';

/** The controls of a replay. */
export const replayStyles: CSSResult = css`
  .cabinet.replaying {
    --foot: 9.5em;
  }
  .replaying .marquee {
    visibility: hidden;
  }
  .replaying .panel {
    padding-block: 0.5em;
  }
  .replaying [type='range'] {
    flex: 1;
    min-width: 0;
    height: 44px;
    margin: 0;
  }
  .replaying .actions > * {
    flex: 1 1 auto;
    padding-inline: 0.6em;
  }
  @container (min-width: 44em) {
    .fill.replaying {
      --foot: 5.5em;
    }
    .fill.replaying .panel {
      grid-template-columns: 1fr auto;
      width: min(100%, 56em);
    }
  }
`;
