import type { Seat } from '@lilypad-arcade/engine';
import { msg, str, translate } from '../localize.js';
import type { Clash } from './seat-keys.js';

/** What the person in a seat of a match is called. */
export const seatName = (seat: Seat): string => msg(str`Player ${seat + 1}`);

/** An action's name as a label: `cabinet:pause` is "Pause". A game's `messages` translate its own. */
export function actionLabel(action: string): string {
  return translate(action.replace(/^(?:cabinet:)?(.)/, (_, first: string) => first.toUpperCase()));
}

/** `1:up` is "Up for player 1". Any other action has its usual label. */
export function seatActionLabel(name: string): string {
  const [, player, action] = /^([12]):(.*)/s.exec(name) ?? [];
  return action ? labelForPlayer(action, Number(player)) : actionLabel(name);
}

function labelForPlayer(action: string, player: number): string {
  return msg(str`${actionLabel(action)} for player ${player}`, {
    desc: 'The name of an action, as in "Up for player 1". Other messages quote it',
  });
}

/** Tells of a clash, given the name of its key. */
export function describeClash({ seat, action, cabinetAction }: Clash, key: string): string {
  const owner = actionLabel(cabinetAction);
  const loser = labelForPlayer(action, seat + 1);
  return msg(
    str`${key} is the key for ${owner}, so it does not work as ${loser}. Change one of them.`,
  );
}
