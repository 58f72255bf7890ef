import { ScoreServerError, type Delivery, type SharedScores } from '@lilypad-arcade/runs';
import { defineMessage, msg, str, translate } from '../../localize.js';
import { describeStorageError } from '../../ui/storage-error.js';

/** By the server's code. Its own message is for developers, and is never shown. */
const REASONS = new Map(
  Object.entries({
    unreachable: defineMessage('The score server cannot be reached.'),
    // Most often a proxy's own page, in front of a server that is down.
    'bad-answer': defineMessage('The score server is not answering properly.'),
    unavailable: defineMessage('The score server cannot reach its tables just now.'),
    internal: defineMessage('The score server had an error.'),
    'bad-name': defineMessage('The score server does not accept that name.'),
    'bad-day': defineMessage(
      "The score server does not take that day's challenge. Check this device's date.",
    ),
    'wrong-seed': defineMessage("It is not that day's challenge."),
    'not-yours': defineMessage("It is another player's entry."),
    'other-origin': defineMessage('The score server does not take scores from this site.'),
    copy: defineMessage('Another player has already shared the very same run.'),
    'too-large': defineMessage('It is too long for the score server.'),
    'too-long': defineMessage('It is too long for the score server.'),
    'too-slow': defineMessage('The score server took too long to check it.'),
    'other-game': defineMessage('The score server does not have this game.'),
    'other-version': defineMessage('The score server has another version of this game.'),
    unranked: defineMessage('The score server does not rank runs with these options.'),
    unfinished: defineMessage('It had neither an ending nor any points.'),
    damaged: defineMessage('The score server could not replay it.'),
    unplayable: defineMessage('The score server could not replay it.'),
  }),
);

/** Says why a request to a score server failed, in a sentence for players. */
export function describeServerError(error: unknown): string {
  if (!(error instanceof ScoreServerError)) return describeStorageError(error);
  const reason = REASONS.get(error.code);
  if (reason) return translate(reason);
  return error.final
    ? msg('The score server refused it.')
    : msg('The score server is busy. Try again soon.');
}

/** Says that a run was refused for good and why, apart from the end of that run. */
export function describeRefusal(error: unknown): string {
  return `${msg('An earlier run was not shared.')} ${describeServerError(error)}`;
}

/** What a yes sends, where to, and who sees it. */
export function describeSharing({ client }: SharedScores): string {
  const { host } = new URL(client.address);
  return msg(
    str`Your name and the moves of your ranked runs go to ${host}. Anybody who can reach it sees your name and scores, and can watch those runs.`,
  );
}

export function describeDelivery(delivery: Delivery): string {
  switch (delivery.state) {
    case 'sending':
      return msg('Sharing this run…');
    case 'waiting':
      return msg('The score server cannot take this run yet. It will be shared later.');
    case 'unsaved':
      return msg('This run was not shared, as the browser could not store it.');
    case 'refused':
      return `${msg('This run was not shared.')} ${describeServerError(delivery.error)}`;
    case 'posted':
      return msg(str`Your best is number ${delivery.result.rank} among everyone.`);
  }
}
