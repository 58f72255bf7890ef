import type { RunManager } from '@lilypad-arcade/runs';
import { html, nothing, type TemplateResult } from 'lit';
import { inMode } from '../game-modes.js';
import { controlsTemplate } from './controls.js';
import { displayTemplate, type DisplayProps } from './display.js';
import { lettering } from './lettering.js';
import { overlayTemplate, type OverlayProps } from './overlay.js';
import { ownSceneOf } from './own-scene.js';

export function cabinetTemplate(
  props: DisplayProps & OverlayProps & { news: string },
): TemplateResult {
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
  return html`
    <div part="cabinet" class=${classes.filter(Boolean).join(' ')} .style=${variables}>
      <div part="marquee" class="marquee" aria-hidden="true">
        ${
          runs.phase === 'ready'
            ? ''
            : html`<p class="title">${lettering(game.title)}</p>
                ${replace('marquee') ?? controlsTemplate(inMode(game, runs.mode), controls)}`
        }
      </div>
      ${displayTemplate(props)}
      <canvas part="canvas" role="img" aria-label="Game region"></canvas>
      ${runs.phase === 'playing' || screen ? nothing : overlayTemplate(props)}
      ${features.map((feature) => feature.layer?.())}<slot></slot>
      <p class="unseen" aria-live="polite">${replace('news') ?? phaseNews(runs) ?? props.news}</p>
    </div>
  `;
}

function phaseNews({ phase, run, error }: RunManager): string | undefined {
  if (phase === 'paused') return 'Game on hold';
  if (phase !== 'over' || error) return undefined;
  return `${run?.status.outcome === 'won' ? 'You win' : 'Game over'} with ${run?.status.score} points`;
}
