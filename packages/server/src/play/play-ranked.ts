import { playRecord, type Rules, type RunRecord } from '@lilypad-arcade/engine';
import { modeOf } from '@lilypad-arcade/runs';
import { Fingerprinter } from '../fingerprint.js';
import { Refusal } from '../refusal.js';
import type { PlayedRun } from './job.js';

/** Reading the clock costs more than a tick of a simple game. */
const TICKS_PER_CLOCK_READING = 256;

/** The record was not played to its end in time. */
export class Overrun extends Error {}

/** Plays a record, and throws unless one player finished it, or gave it up with points. */
export function playRanked(
  rules: Rules,
  given: object,
  maxTicks: number,
  deadlineMs: number,
): Omit<PlayedRun, 'name' | 'day'> {
  const record = given as RunRecord;
  const mode = modeOf(rules, record.options);
  const fingerprinter = new Fingerprinter(rules, mode, record.seed);
  let steps = 0;
  /** The tick in which a resize ends a run has no step. */
  let endedByResizeAt: number | undefined;

  const watched: Rules = {
    ...rules,
    // A spread leaves out the methods of a class.
    create: (options, random) => rules.create(options, random),
    resize(state, size) {
      if (!rules.resize || rules.status(state).outcome !== 'playing') return;
      rules.resize(state, size);
      if (rules.status(state).outcome !== 'playing') endedByResizeAt = steps + 1;
    },
    step(state, command, context) {
      if (context.second) throw new Refusal('unranked', 'A run of two players is not ranked.');
      fingerprinter.addPresses(++steps, command.pressed);
      if (steps % TICKS_PER_CLOCK_READING === 0 && performance.now() > deadlineMs)
        throw new Overrun();
      rules.step(state, command, context);
    },
    status(state) {
      const status = rules.status(state);
      fingerprinter.addStatus(steps, status, state);
      return status;
    },
  };

  const run = playRecord(watched, record, { maxTicks });
  const { score, level, outcome } = run.status;
  if ((endedByResizeAt ?? steps) < run.tick) {
    throw new Refusal('damaged', 'This record goes on after its run has ended.');
  }
  if (outcome === 'playing' && score <= 0) {
    throw new Refusal('unfinished', 'This run has not ended, and has no points.');
  }
  if (!Number.isSafeInteger(score) || !Number.isSafeInteger(level)) {
    throw new RangeError(`The score and level of "${rules.id}" must be whole numbers.`);
  }
  // Only the fields that were played are kept. `run.record()` would pack the commands all over again.
  const { format, game, rulesVersion, seed, ticks, commands } = record;
  const recordJson = JSON.stringify({
    format,
    game,
    rulesVersion,
    seed,
    options: run.options,
    ticks,
    commands,
  });
  return { game, mode, score, level, recordJson, ...fingerprinter.finish(score) };
}
