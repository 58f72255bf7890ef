import { SEATS, VERSUS_MODE, type Seat, type Status } from '@lilypad-arcade/engine';
import { standardGamepads } from '@lilypad-arcade/input';
import { html, nothing } from 'lit';
import type { Piece } from '../../feature.js';
import { inMode } from '../../game-modes.js';
import type { CabinetHost } from '../../host/properties.js';
import { seatName } from '../../input/labels.js';
import { touchPad } from '../../input/touch-pad.js';
import { msg } from '../../localize.js';
import { controlsTemplate } from '../../ui/controls.js';
import { lettering } from '../../ui/lettering.js';
import { Joining } from './joining.js';
import { colourOf, markTemplate } from './marks.js';
import { describeWinner } from './names.js';
import { Players } from './players.js';
import { Seating, type Strength } from './seating.js';
import { legendTemplate, seatsTemplate, strengthTemplate } from './seats-panel.js';
import type { VersusFeature, VersusSetup } from './setup.js';
import { readSitting, writeSitting } from './sitting-storage.js';
import { describeStanding, readingsTemplate, tallyTemplate } from './standing.js';
import { versusStyles } from './styles.js';

/** Seats two players, shows how their match stands, and keeps the tally of their sitting. */
export function matches(host: CabinetHost, setup: VersusSetup): VersusFeature {
  const { game, runs, controls, renderer } = setup;
  const seating = new Seating(standardGamepads, readSitting(host));
  const joining = new Joining(host, setup, seating);
  const players = new Players(host, setup, seating);
  const seatsProps = {
    ...setup,
    seating,
    joining,
    chooseStrength(strength: Strength): void {
      seating.sitting.strength = strength;
      host.requestUpdate();
    },
  };
  const isMatch = (): boolean => runs.mode === VERSUS_MODE;
  const isTouchSeat = (seat: Seat): boolean => seating.holders[seat]?.device === 'touch';
  const isShared = (): boolean => isMatch() && seating.sharesScreen;
  const sides = (): string => inMode(game, VERSUS_MODE).sides ?? 'left-right';
  const hasTwoEnds = (): boolean => isShared() && sides() === 'bottom-top';
  const statusShown = (): Status | undefined => (runs.error ? undefined : renderer.run?.status);
  const pads = players.inputs.map((input, seat) =>
    touchPad(host, {
      ...setup,
      controls: input,
      place: () =>
        isMatch() && isTouchSeat(seat as Seat) && (!isShared() || `seat-${seat + 1} ${sides()}`),
    }),
  );

  let shownPlayers = '';
  function follow(type: string): void {
    if (!isMatch()) return;
    if (type === 'tick') {
      const now = JSON.stringify(runs.run?.status.players);
      if (now !== shownPlayers) host.requestUpdate();
      shownPlayers = now;
    } else if (runs.phase === 'playing') players.settle();
    // Others may join now. A rematch seats the lone player again.
    else if (runs.phase === 'ready' && seating.hasLonePlayer) seating.leave(0);
    const winner = type === 'over' ? runs.run?.status.winner : undefined;
    if (winner !== undefined && runs.terms.kind !== 'debug') seating.countWin(winner);
  }
  controls.seats = players;
  follow('change');
  runs.subscribe(({ type }) => follow(type));
  let written = JSON.stringify(seating.sitting);
  host.addController({
    hostUpdated() {
      const text = JSON.stringify(seating.sitting);
      if (text !== written) writeSitting(host, seating.sitting);
      written = text;
    },
  });

  function heading(): unknown {
    const winner = runs.run?.status.winner as Seat | undefined;
    const words = lettering(describeWinner(seating, winner));
    if (winner === undefined) return words;
    return html`<span class="winner" .style=${colourOf(winner)}
      >${markTemplate(winner)}${words}</span
    >`;
  }

  const pieces: Record<Piece, () => unknown> = {
    controls: () => isMatch() && nothing,
    marquee: () =>
      isMatch() && [
        legendTemplate(seatsProps),
        seating.hasJoined ? nothing : controlsTemplate(inMode(game, VERSUS_MODE), controls),
      ],
    readings() {
      const standing = statusShown()?.players;
      // Behind a replay from elsewhere is the start screen.
      const names = SEATS.map((seat) =>
        runs.phase !== 'ready' && seating.isComputer(seat) ? msg('Computer') : seatName(seat),
      );
      return standing && readingsTemplate(standing, names, inMode(game, VERSUS_MODE).readings);
    },
    news() {
      const status = runs.error ? undefined : runs.run?.status;
      if (!status?.players || runs.phase === 'ready' || runs.phase === 'paused') return undefined;
      return runs.phase === 'over'
        ? describeWinner(seating, status.winner)
        : describeStanding(status.players, inMode(game, VERSUS_MODE).readings);
    },
    heading: () => isMatch() && heading(),
    restart: () => isMatch() && msg('Rematch'),
  };

  return {
    styles: versusStyles,
    replace: (piece) => pieces[piece](),
    claim: (button, pad) => joining.pressButton(button, pad),
    // Play would only stop again, and the panel says why.
    intercept: (intent) =>
      joining.isOpen &&
      (['proceed', 'restart', 'pause'].includes(intent) ||
        (intent === 'back' && runs.phase === 'paused')) &&
      seating.hasLostPad,
    details() {
      if (joining.isOpen) return seatsTemplate(seatsProps);
      if (!isMatch() || runs.phase !== 'over') return nothing;
      return [
        hasTwoEnds() ? html`<h2 class="far-end" aria-hidden="true">${heading()}</h2>` : nothing,
        tallyTemplate(seating.wins),
        strengthTemplate(seatsProps),
      ];
    },
    layer: () => [
      hasTwoEnds() ? html`<i class="two-ends" hidden></i>` : nothing,
      pads.map((pad) => pad.layer?.()),
    ],
  };
}
