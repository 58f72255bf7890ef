import type { RunManager } from '@lilypad-arcade/runs';
import { css, html, nothing } from 'lit';
import type { Feature } from '../feature.js';
import type { Game } from '../game.js';
import { msg, str } from '../localize.js';

const styles = css`
  .loading {
    display: grid;
    justify-items: center;
    gap: 0.4em;
    /* A quick load shows nothing. */
    animation: loading 0s 0.25s backwards;
  }
  @keyframes loading {
    from {
      position: absolute;
      visibility: hidden;
    }
  }
  .cabinet > .loading {
    position: relative;
    grid-area: game;
    place-self: center;
  }
  .loading progress {
    width: 12em;
    accent-color: var(--accent);
  }
`;

/** Shows how many of the game's assets have arrived, for as long as some have not. */
export function assetProgress({ assets = [] }: Game, runs: RunManager): Feature {
  function progress(): unknown {
    const count = assets.filter(({ loaded }) => loaded).length;
    if (count === assets.length || runs.error) return nothing;
    return html`<label part="loading" class="loading note">
      ${msg(str`Loading file ${count + 1} of ${assets.length}…`)}
      <progress max=${assets.length} value=${count || nothing}></progress>
    </label>`;
  }
  return {
    styles,
    notes: progress,
    layer: () => (runs.phase === 'playing' ? progress() : nothing),
  };
}
