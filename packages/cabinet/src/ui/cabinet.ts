import { html, type TemplateResult } from 'lit';

import type { Machine } from '../machine.js';
import { controlsTemplate } from './controls.js';
import { displayTemplate } from './display.js';
import { lettering } from './lettering.js';
import { overlayTemplate } from './overlays.js';

export function cabinetTemplate(machine: Machine): TemplateResult {
  const { game, play, settings, controls, extras } = machine;
  const { world } = game;
  // Set as a property: a strict Content-Security-Policy refuses the `style` attribute.
  const variables = `--game-accent: ${game.accent}; --shape: ${world === 'fill' ? 1 : world.width / world.height}`;
  const classes = [
    'cabinet',
    world === 'fill' ? 'fill' : 'fixed',
    play.phase,
    play.phase === 'ready' && machine.ownScene && 'showing',
    extras?.replay.playback && 'showing replaying',
    settings.looks.reducedMotion && 'calm',
    settings.looks.highContrast && 'contrast',
    controls.device,
  ];
  return html`
    <div part="cabinet" class=${classes.filter(Boolean).join(' ')} .style=${variables}>
      <div part="marquee" class="marquee" aria-hidden="true">
        ${
          play.phase === 'ready'
            ? ''
            : html`<p class="title">${lettering(game.title)}</p>
                ${controlsTemplate(machine)}`
        }
      </div>
      ${displayTemplate(machine)}
      <canvas part="canvas" role="img" aria-label="Game region"></canvas>
      ${overlayTemplate(machine)}${extras?.layers()}<slot></slot>
      <p class="unseen" aria-live="polite">${news(machine)}</p>
    </div>
  `;
}

function news({ play, readout }: Machine): string {
  if (play.phase === 'paused') return 'Game on hold';
  if (play.phase !== 'over') return readout.news;
  return `${play.run?.status.outcome === 'won' ? 'You win' : 'Game over'} with ${play.run?.status.score} points`;
}
