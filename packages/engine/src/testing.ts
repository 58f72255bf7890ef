import { IDLE, type Command } from './command.js';
import { findNonJson } from './find-non-json.js';
import { OptionError, type Option, type StandardOptions } from './options.js';
import { randomPlayer } from './random-player.js';
import { createRandom } from './random.js';
import { VERSUS_MODE, type BaseCue, type Bot, type Rules, type Status } from './rules.js';
import { playRecord, playReplay } from './play.js';
import type { RunRecord } from './record.js';
import { restoreRun } from './restore.js';
import { createRun, type Run } from './run.js';
import { copyJson } from './snapshot.js';
import { readRules, watchRules } from './watch-rules.js';

/** How many older versions `migrate` is tried with. */
const MAX_MIGRATIONS = 100;

/** How the checks play a game. */
export interface CheckSetup<State, Action extends string, Options> {
  /** The options of every run. The rest take their defaults, but without a `mode` each one is played. */
  options?: Partial<Options>;
  /** The default is 1, 2 and 3. */
  seeds?: readonly number[];
  /** The maximum ticks that one run lasts. The default is 1,800. */
  ticks?: number;
  /** A bot takes the checks deeper into the game than random input gets. In a match, one is made for each `player`. */
  createBot?: (seat?: { player: number }) => Bot<State, Action>;
  /**
   * The text of the rules' files, by name, to be searched for forbidden calls too. With Vitest:
   * `import.meta.glob('./rules.ts', { query: '?raw', import: 'default', eager: true })`.
   */
  sources?: Readonly<Record<string, unknown>>;
}

/**
 * The checks that every game must pass, as pairs of a name and a function that throws on a fault.
 * They fit any test runner: `for (const [name, check] of ruleChecks(rules)) test(name, check)`.
 *
 * One names any use of `Math.sin` and its kin, `Math.random` or a clock. Without `sources`, it cannot see what a module
 * did as it loaded, such as `const { sin } = Math`, nor `**` in a function that the rules call.
 */
export function ruleChecks<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  setup: CheckSetup<NoInfer<State>, NoInfer<Action>, NoInfer<Options>> = {},
): [name: string, check: () => void][] {
  const { options, seeds = [1, 2, 3], ticks = 1800, createBot } = setup;
  type Start = { seed: number; options: Partial<Options> | undefined; mode: string | undefined };
  type Played = Start & { commands: Command<Action>[][]; run: Run<State, Action, Cue, Options> };

  const starts = (played = rules): Start[] =>
    modesOf(played, options).flatMap((mode) =>
      seeds.map((seed) => ({
        seed,
        mode,
        options: { ...options, ...(mode && { mode }) } as Partial<Options>,
      })),
    );
  const [usualMode] = modesOf(rules, options);
  const nameOf = ({ seed, mode }: Start): string =>
    mode === usualMode ? `seed ${seed}` : `seed ${seed} in mode ${mode}`;
  const seatsOf = ({ mode }: Start): number[] => (mode === VERSUS_MODE ? [0, 1] : [0]);
  const mashers = (start: Start, seed: number): Bot<State, Action>[] => {
    const random = createRandom(seed);
    return seatsOf(start).map(() => randomPlayer(rules.actions, random));
  };

  /** Plays each seed of each mode with random input, and again with the bot. */
  function playAll(
    afterTick?: (run: Played['run'], start: Start) => void,
    played = rules,
  ): Played[] {
    return starts(played).flatMap((start) => {
      const teams = [mashers(start, start.seed)];
      const isMatch = start.mode === VERSUS_MODE;
      if (createBot)
        teams.push(seatsOf(start).map((player) => (isMatch ? createBot({ player }) : createBot())));
      return teams.map((players) => {
        const run = createRun(played, start);
        const commands: Command<Action>[][] = [];
        while (run.tick < ticks && run.status.outcome === 'playing') {
          const given = players.map((player) => copyJson(player(run.state)));
          commands.push(given);
          run.step(given);
          afterTick?.(run, start);
        }
        return { ...start, commands, run };
      });
    });
  }

  /** A check that playing the same commands in another way ends in the same place. */
  const sameEnd = (
    name: string,
    playAgain: (played: Played) => Played['run'],
  ): [string, () => void] => [
    name,
    () => {
      for (const played of playAll()) {
        const expected = JSON.stringify(played.run.snapshot());
        if (JSON.stringify(playAgain(played).snapshot()) !== expected) {
          throw new Error(`On ${nameOf(played)} of ${rules.id}, it is not so that ${name}.`);
        }
      }
    },
  ];

  /** Calls every method of the rules, even those that a short run would not. */
  function exercise(watched: typeof rules): void {
    for (const { run } of playAll(undefined, watched)) {
      run.step({ ...IDLE, size: { width: 640, height: 480 } });
      for (let age = 1; age < Math.min(rules.version, MAX_MIGRATIONS); age++) {
        try {
          watched.migrate?.(copyJson(run.state), rules.version - age, run.options);
        } catch {
          // No older state is at hand, and `migrate` may well refuse today's.
        }
      }
    }
  }

  return [
    // First, so that it sees a table that the rules fill on first use.
    [
      'the rules use no inexact maths, Math.random or clock',
      () => {
        watchRules(rules, exercise);
        readRules(rules, setup.sources);
      },
    ],
    sameEnd('the same seed and commands give the same state', ({ commands, ...start }) => {
      const run = createRun(rules, start);
      for (const command of commands) run.step(command);
      return run;
    }),
    sameEnd('a JSON save and restore in mid-run changes nothing', ({ commands, ...start }) => {
      let run = createRun(rules, start);
      for (const command of commands) {
        if (run.tick % 17 === 1) run = restoreRun(rules, copyJson(run.snapshot()));
        run.step(command);
      }
      return run;
    }),
    sameEnd('a replay ends where its run did', ({ run }) =>
      playReplay(rules, copyJson(run.replay())),
    ),
    sameEnd('a record ends where its run did', ({ run }) =>
      playRecord(rules, copyJson(run.record() as RunRecord)),
    ),
    sameEnd('two runs are independent', ({ commands, ...start }) => {
      const run = createRun(rules, start);
      const other = createRun(rules, { ...start, seed: (start.seed + 1) >>> 0 });
      const otherPlayers = mashers(start, start.seed + 1);
      for (const command of commands) {
        other.step(otherPlayers.map((player) => player(other.state)));
        run.step(command);
      }
      return run;
    }),
    [
      'random input never throws, and the state stays plain JSON with no NaN',
      () => {
        // A run copies its first state through JSON, which would hide these faults.
        for (const start of starts()) {
          const created = rules.create(createRun(rules, start).options, createRandom(start.seed));
          const fault = findNonJson(created);
          if (fault) throw new Error(`As created on ${nameOf(start)}, state${fault}.`);
        }
        playAll(({ tick, state, status }, start) => {
          const fault =
            findNonJson({ state, status: { ...status, winner: status.winner ?? null } }) ??
            (start.mode === VERSUS_MODE && findMatchFault(status));
          if (fault) throw new Error(`At tick ${tick} on ${nameOf(start)}, run${fault}.`);
        });
      },
    ],
  ];
}

/** The mode that the options name, or else each one that goes with them. A game without modes has one. */
function modesOf<
  State,
  Action extends string,
  Cue extends BaseCue,
  Options extends StandardOptions,
>(
  rules: Rules<State, Action, Cue, Options>,
  options: Partial<Options> & { mode?: string } = {},
): (string | undefined)[] {
  const { mode: option } = rules.options as { mode?: Option<unknown> };
  if (options.mode !== undefined || !option?.choices) return [options.mode];
  return option.choices.filter((mode) => {
    if (mode === option.default || Object.keys(options).length === 0) return true;
    try {
      return Boolean(createRun(rules, { options: { ...options, mode } }));
    } catch (error) {
      if (error instanceof OptionError) return false;
      throw error;
    }
  });
}

function findMatchFault({ players, winner, outcome }: Status): string | undefined {
  if (players?.length !== 2) return '.status.players must list two players';
  if (winner === undefined || (outcome !== 'playing' && players[winner])) return undefined;
  return '.status.winner must be 0 or 1, and be left out until the match is over';
}
