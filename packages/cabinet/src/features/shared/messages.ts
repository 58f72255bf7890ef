import { ScoreServerError, type Delivery, type SharedScores } from '@lilypad-arcade/runs';
import { describeStorageError } from '../../ui/storage-error.js';

/** By the server's code. Its own message is for developers, and is never shown. */
const REASONS = new Map(
  Object.entries({
    unreachable: 'The score server cannot be reached.',
    // Most often a proxy's own page, in front of a server that is down.
    'bad-answer': 'The score server is not answering properly.',
    unavailable: 'The score server cannot reach its tables just now.',
    internal: 'The score server had an error.',
    'bad-name': 'The score server does not accept that name.',
    'bad-day': "The score server does not take that day's challenge. Check this device's date.",
    'wrong-seed': "It is not that day's challenge.",
    'not-yours': "It is another player's entry.",
    'other-origin': 'The score server does not take scores from this site.',
    copy: 'Another player has already shared the very same run.',
    'too-large': 'It is too long for the score server.',
    'too-long': 'It is too long for the score server.',
    'too-slow': 'The score server took too long to check it.',
    'other-game': 'The score server does not have this game.',
    'other-version': 'The score server has another version of this game.',
    unranked: 'The score server does not rank runs with these options.',
    unfinished: 'It had neither an ending nor any points.',
    damaged: 'The score server could not replay it.',
    unplayable: 'The score server could not replay it.',
  }),
);

/** Says why a request to a score server failed, in a sentence for players. */
export function describeServerError(error: unknown): string {
  if (!(error instanceof ScoreServerError)) return describeStorageError(error);
  return (
    REASONS.get(error.code) ??
    (error.final ? 'The score server refused it.' : 'The score server is busy. Try again soon.')
  );
}

/** Says that a run was refused for good and why, apart from the end of that run. */
export function describeRefusal(error: unknown): string {
  return `An earlier run was not shared. ${describeServerError(error)}`;
}

/** What a yes sends, where to, and who sees it. */
export function describeSharing({ client }: SharedScores): string {
  const { host } = new URL(client.address);
  return `Your name and the moves of your ranked runs go to ${host}. Anybody who can reach it sees your name and scores, and can watch those runs.`;
}

export function describeDelivery(delivery: Delivery): string {
  switch (delivery.state) {
    case 'sending':
      return 'Sharing this run…';
    case 'waiting':
      return 'The score server cannot take this run yet. It will be shared later.';
    case 'unsaved':
      return 'This run was not shared, as the browser could not store it.';
    case 'refused':
      return `This run was not shared. ${describeServerError(delivery.error)}`;
    case 'posted':
      return `Your best is number ${delivery.result.rank.toLocaleString('en-GB')} among everyone.`;
  }
}
