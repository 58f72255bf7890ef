import { defineMessage, msg, str, translate } from '@lilypad-arcade/cabinet/localize';

/** What each level of `rules/levels.ts` brings. */
const NEWS = [
  defineMessage('Turtles with snorkels dive'),
  defineMessage('Alligators! Mind the jaws'),
  defineMessage('Snakes on the path and the logs'),
  defineMessage('Rush hour'),
  defineMessage('Otters snap at the ends of logs'),
  defineMessage('Race day'),
  defineMessage('Fewer logs'),
  defineMessage('More turtles dive'),
  defineMessage('A nest of snakes'),
  defineMessage('Feeding time'),
  defineMessage('Bumper to bumper'),
];

/** Announces what is new on a level. A match counts its own levels, and gives that `number`. */
export function newsLine(level: number, number: number = level): string {
  const news = translate(NEWS[level - 1] ?? defineMessage('Faster still'));
  return msg(str`Level ${number}: ${news}`);
}
