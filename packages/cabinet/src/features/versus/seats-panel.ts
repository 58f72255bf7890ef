import { SEATS, VERSUS_MODE, type Seat } from '@lilypad-arcade/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { inMode } from '../../game-modes.js';
import { PROCEED_KEYS } from '../../input/bindings.js';
import { keyName } from '../../input/key-name.js';
import { describeClash, seatName } from '../../input/labels.js';
import { keysOfSeat } from '../../input/seat-keys.js';
import { activeLocale, defineMessage, msg, str, translate } from '../../localize.js';
import { actionButton } from '../../ui/buttons.js';
import { touchHint } from '../../ui/controls.js';
import { keyCap } from '../../ui/icons.js';
import type { Joining } from './joining.js';
import { colourOf, markTemplate } from './marks.js';
import { STRENGTHS } from './names.js';
import type { Seating, Strength } from './seating.js';
import type { VersusSetup } from './setup.js';

const SIDES = {
  'left-right': [defineMessage('Left side'), defineMessage('Right side')],
  'bottom-top': [
    defineMessage('Near end', { desc: 'Of a touch screen that lies between two players' }),
    defineMessage('Far end', { desc: 'Of a touch screen that lies between two players' }),
  ],
} as const;

interface SeatsProps extends Pick<VersusSetup, 'game' | 'settings' | 'controls'> {
  seating: Seating;
  joining: Pick<Joining, 'joinByPointer' | 'leave'>;
  chooseStrength: (strength: Strength) => void;
}

/** A card for each seat, and the strength of the computer while one is empty. */
export function seatsTemplate(props: SeatsProps): TemplateResult {
  const { game, settings, controls, seating } = props;
  const warnings = SEATS.flatMap((seat) => [
    ...keysOfSeat(game, settings.values, seat).clashes.map((clash) =>
      describeClash(clash, keyName(clash.code, controls.layout)),
    ),
    ...(seating.isLost(seat)
      ? [
          msg(
            str`The gamepad of player ${seat + 1} is missing. Connect it and press a button, or join with something else.`,
          ),
        ]
      : []),
  ]);
  return html`
    <div part="seats" class="seats" dir="ltr">
      ${SEATS.map((seat) => seatTemplate(props, seat))}
    </div>
    ${warnings.map((words) => html`<p class="note warning" role="alert">${words}</p>`)}
    ${strengthTemplate(props)}
  `;
}

/** Who plays with what, beside a match in play. */
export function legendTemplate(props: SeatsProps): TemplateResult {
  const { holders, strength } = props.seating.sitting;
  return html`
    <dl class="controls legend">
      ${SEATS.map(
        (seat) =>
          html`<div>
            <dt>${markTemplate(seat)} ${holders[seat] ? seatName(seat) : msg('Computer')}</dt>
            <dd>${holders[seat] ? deviceOf(props, seat) : translate(STRENGTHS[strength])}</dd>
          </div>`,
      )}
    </dl>
  `;
}

function seatTemplate(props: SeatsProps, seat: Seat): TemplateResult {
  const { seating, joining } = props;
  const holder = seating.holders[seat];
  const state = seating.isLost(seat) ? 'lost' : 'taken';
  return html`
    <div
      class="seat ${holder ? state : 'empty'}"
      dir=${activeLocale().dir}
      role="group"
      aria-label=${seatName(seat)}
      .style=${colourOf(seat)}
    >
      <strong>${markTemplate(seat)} ${seatName(seat)}</strong>
      <p role="status">${holder ? readyTemplate(props, seat) : invitation(props, seat)}</p>
      ${holder ? actionButton('leave', msg('Leave', { desc: 'Gives up a seat in a match' }), () => joining.leave(seat)) : joinButton(props, seat)}
    </div>
  `;
}

function readyTemplate(props: SeatsProps, seat: Seat): TemplateResult {
  return html`<b
      >${props.seating.isLost(seat) ? msg('Missing', { desc: "A player's gamepad" }) : msg('Ready')}</b
    >${deviceOf(props, seat)}`;
}

function deviceOf(props: SeatsProps, seat: Seat): unknown {
  const holder = props.seating.holders[seat];
  if (holder?.device === 'keys') return keysTemplate(props, holder.half);
  if (holder?.device === 'gamepad') return msg(str`Gamepad ${holder.index + 1}`);
  if (holder?.device === 'mouse') return msg('Mouse');
  if (holder?.device !== 'touch') return msg('All controls');
  const { sides = 'left-right' } = inMode(props.game, VERSUS_MODE);
  return props.seating.sharesScreen ? translate(SIDES[sides][seat]) : msg('Touch screen');
}

function invitation(props: SeatsProps, seat: Seat): unknown {
  const { seating, controls } = props;
  if (seating.hasLonePlayer)
    return html`<b>${msg('Computer')}</b>${msg('For two people, player 1 leaves and both join.')}`;
  const mode = inMode(props.game, VERSUS_MODE);
  if (controls.device === 'touch')
    return touchHint(mode.bindings, Object.values(mode.controls)[0] ?? []);
  const other = seating.holders[1 - seat];
  const half = other?.device === 'keys' ? ((1 - other.half) as Seat) : seat;
  const pad = controls.device === 'gamepad' ? html`<kbd class="round">A</kbd>/` : nothing;
  return html`<span
      >${msg('Press to join', { desc: 'Above the keys that take a seat in a match' })}</span
    ><span class="keys">${pad}${keysTemplate(props, half, PROCEED_KEYS)}</span>`;
}

/** The first key of each action, in the order of the game's list of controls. Those that start a match join nobody. */
function keysTemplate(
  { game, settings, controls }: SeatsProps,
  half: Seat,
  without: readonly string[] = [],
): TemplateResult {
  const { keys } = keysOfSeat(game, settings.values, half);
  const groups = Object.entries(inMode(game, VERSUS_MODE).controls).map(([label, actions]) => ({
    label,
    codes: actions.flatMap((action) => keys[action]?.find((code) => !without.includes(code)) ?? []),
  }));
  return html`<span class="key-groups" dir="ltr"
    >${groups.map(
      ({ label, codes }) =>
        html`<span class="keys" title=${translate(label)}
          >${codes.map((code) => keyCap(keyName(code, controls.layout)))}</span
        >`,
    )}</span
  >`;
}

function joinButton({ game, controls, seating, joining }: SeatsProps, seat: Seat): unknown {
  const { pointer, press, tap, swipe } = inMode(game, VERSUS_MODE).bindings;
  const touches = controls.hasTouchScreen || controls.device === 'touch';
  const hasUse = touches || pointer || press || tap || swipe;
  if (!hasUse || seating.hasLonePlayer) return nothing;
  const join = (): void => joining.joinByPointer(seat, touches);
  return actionButton('join', touches ? msg('Tap to join') : msg('Use the mouse'), join);
}

/** The choice of the computer's strength, if it has a seat. */
export function strengthTemplate({ game, seating, chooseStrength }: SeatsProps): unknown {
  if (!inMode(game, VERSUS_MODE).createComputer || seating.holders.every(Boolean)) return nothing;
  return html`
    <div part="strength" class="strength" role="radiogroup" aria-labelledby="strength">
      <span id="strength" class="note">${msg('The computer takes an empty seat.')}</span>
      ${(Object.keys(STRENGTHS) as Strength[]).map(
        (strength) =>
          html`<label>
            <input
              type="radio"
              name="strength"
              .checked=${strength === seating.sitting.strength}
              @change=${() => chooseStrength(strength)}
            />${translate(STRENGTHS[strength])}
          </label>`,
      )}
    </div>
  `;
}
