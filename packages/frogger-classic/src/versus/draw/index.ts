import { Particles, type View } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { addEffects, throwConfetti } from '../../draw/effects.js';
import { Field } from '../../draw/field.js';
import { PALETTE } from '../../draw/palette.js';
import { seenFrom } from '../../rules/versus/seat.js';
import type { MatchCue, MatchState } from '../../rules/versus/state.js';
import { HOMES } from '../../rules/world.js';
import { Announcer } from './announcer.js';
import { Frogs } from './frogs.js';
import { drawHomes } from './homes.js';
import { LOOKS } from './looks.js';
import { Strip } from './strip.js';

const LABEL = { size: 15, colour: PALETTE.text, outline: PALETTE.night };

/** Makes what draws one match. */
export function createView(): View<MatchState, MatchCue> {
  const field = new Field();
  const frogs = new Frogs();
  const strip = new Strip();
  const particles = new Particles();
  const announcer = new Announcer();

  return {
    react(cue, match) {
      if (!('player' in cue) || cue.player === undefined) return;
      if (cue.type === 'land') frogs.land(cue.player);
      if (cue.type !== 'claim' && cue.type !== 'victory') {
        return addEffects(particles, cue, match.players[cue.player]);
      }
      const colours = [LOOKS[cue.player].colour, PALETTE.amber, PALETTE.text];
      HOMES.forEach((home, index) => {
        if (cue.type === 'claim' && cue.home !== index) return;
        throwConfetti(particles, home, colours);
        if (cue.type === 'claim' && cue.deadHeat)
          particles.label(msg('Dead heat!'), home.x, home.y + 70, LABEL);
      });
    },

    draw(match, frame) {
      const state = seenFrom(match, 0);
      field.drawBelow(state, frame);
      strip.draw(match, frame);
      drawHomes(match, frame);
      frogs.drawBelow(match, frame);
      field.drawAbove(state, frame);
      particles.draw(frame);
      announcer.draw(match, frame);
      frogs.drawAbove(match, frame);
    },
  };
}
