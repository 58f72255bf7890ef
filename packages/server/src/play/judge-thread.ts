import { RecordError, type Rules } from '@lilypad-arcade/engine';
import { Piscina } from 'piscina';
import { isObject, readDay, readJsonObject, readName } from '../fields.js';
import { Refusal } from '../refusal.js';
import type { Job, JudgeSetup, Verdict } from './job.js';
import { loadRules } from './load-rules.js';
import { Overrun, playRanked } from './play-ranked.js';
import { checkDay, checkTerms } from './terms.js';

const { modules, limits } = Piscina.workerData as JudgeSetup;
let games: Map<unknown, Rules> | undefined;

export async function judge(job: Job | undefined): Promise<Verdict | undefined> {
  try {
    games ??= await loadRules(modules);
  } catch (error) {
    // A loader's own errors lose their class and message between threads.
    return { kind: 'not-loaded', error: new Error(`The rules cannot be loaded. ${String(error)}`) };
  }
  if (!job) return undefined;
  try {
    return judgePost(games, job);
  } catch (error) {
    if (error instanceof Refusal || error instanceof RecordError) {
      return { kind: 'refused', code: error.code, message: error.message };
    }
    return error instanceof Overrun ? { kind: 'overran' } : { kind: 'failed', error };
  }
}

function judgePost(games: Map<unknown, Rules>, { body, nowMs, lane }: Job): Verdict {
  const deadlineMs = performance.now() + lane.playMs;
  const { record, ...post } = readJsonObject(body);
  const name = readName(post.name);
  const day = readDay(post.day);
  if (!isObject(record) || !isObject(record.options) || typeof record.ticks !== 'number') {
    throw new Refusal('damaged', '"record" is not a whole record.');
  }
  const rules = games.get(record.game);
  if (!rules) {
    throw new Refusal('other-game', `This server has only ${[...games.keys()].join(', ')}.`);
  }
  // Before its options are judged, which these rules may not know.
  if (typeof record.rulesVersion === 'number' && record.rulesVersion > rules.version) {
    throw new Refusal('newer-version', `This server still has version ${rules.version}.`);
  }
  if (day) checkDay(day, nowMs, limits);
  checkTerms(rules, record.options, record.seed, day);
  if (record.ticks > lane.ticks && record.ticks <= limits.ticks) return { kind: 'overran' };
  return {
    kind: 'played',
    run: { name, day, ...playRanked(rules, record, limits.ticks, deadlineMs) },
  };
}
