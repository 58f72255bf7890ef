import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { inMode } from '../game-modes.js';
import { activeLocale, msg, str, translate } from '../localize.js';
import { controlsTemplate } from './controls.js';
import { displayTemplate, type DisplayProps } from './display.js';
import { lettering } from './lettering.js';
import { overlayTemplate, type OverlayProps } from './overlay.js';
import { ownSceneOf } from './own-scene.js';

export function cabinetTemplate(props: DisplayProps & OverlayProps): TemplateResult {
  const { game, runs, settings, controls, features, replace } = props;
  const { world } = game;
  const screen = features.find((feature) => feature.screen)?.screen;
  // Set as a property: a strict Content-Security-Policy refuses the `style` attribute.
  const variables = `--game-accent: ${game.accent}; --shape: ${world === 'fill' ? 1 : world.width / world.height}`;
  const classes = [
    'cabinet',
    world === 'fill' ? 'fill' : 'fixed',
    runs.phase,
    (screen ?? (runs.phase === 'ready' && ownSceneOf(game, runs))) && 'showing',
    screen,
    props.inputLocked && 'locked',
    settings.looks.reducedMotion && 'calm',
    settings.looks.highContrast && 'contrast',
    controls.device,
    controls.hasTouchScreen && 'thumbs',
  ];
  const news = replace('news') ?? phaseNews(runs);
  const { tag, dir } = activeLocale();
  return html`
    <div
      part="cabinet"
      class=${classes.filter(Boolean).join(' ')}
      lang=${tag}
      dir=${dir}
      .style=${variables}
    >
      <div part="marquee" class="marquee" aria-hidden="true">
        ${
          runs.phase === 'ready'
            ? ''
            : html`<p class="title">${lettering(translate(game.title))}</p>
                ${replace('marquee') ?? controlsTemplate(inMode(game, runs.mode), controls)}`
        }
      </div>
      ${displayTemplate(props)}
      <canvas part="canvas" role="img" aria-label=${msg('Game region')}></canvas>
      ${screen ? nothing : overlayTemplate(props)}
      ${features.map((feature) => feature.layer?.())}<slot></slot>
      <p class="unseen" aria-live="polite">${news}</p>
    </div>
  `;
}

function phaseNews({ phase, run, error }: RunManager): string | undefined {
  if (phase === 'paused') return msg('Game on hold');
  if (phase !== 'over' || error) return undefined;
  const { outcome, score } = run?.status ?? {};
  return outcome === 'won'
    ? msg(str`You win with ${score} {0, plural, one {point} other {points}}`)
    : msg(str`Game over with ${score} {0, plural, one {point} other {points}}`);
}
