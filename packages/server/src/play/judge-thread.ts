import { createContext, Script } from 'node:vm';
import { RecordError, type Rules } from '@lilypad-arcade/engine';
import { Piscina } from 'piscina';
import { isObject, readDay, readJsonObject, readName } from '../fields.js';
import { Refusal } from '../refusal.js';
import type { Job, JudgeSetup, Verdict } from './job.js';
import { loadRules } from './load-rules.js';
import { playRanked } from './play-ranked.js';
import { checkDay, checkTerms } from './terms.js';

const { modules, limits } = Piscina.workerData as JudgeSetup;
let games: Map<unknown, Rules> | undefined;

// Only for its timeout, which stops even an endless loop and leaves the thread warm.
const script = new Script('work()');
const context = createContext({});

export async function judge(job: Job | undefined): Promise<Verdict | undefined> {
  try {
    games ??= await loadRules(modules);
  } catch (error) {
    // A loader's own errors lose their class and message between threads.
    return { kind: 'not-loaded', error: new Error(`The rules cannot be loaded. ${String(error)}`) };
  }
  if (!job) return undefined;
  try {
    context.work = judgePost.bind(undefined, games, job);
    return script.runInContext(context, { timeout: job.lane.playMs }) as Verdict;
  } catch (error) {
    if (error instanceof Refusal || error instanceof RecordError) {
      return { kind: 'refused', code: error.code, message: error.message };
    }
    const timedOut = isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    return timedOut ? { kind: 'overran' } : { kind: 'failed', error };
  } finally {
    context.work = undefined;
  }
}

function judgePost(games: Map<unknown, Rules>, { body, nowMs, lane }: Job): Verdict {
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
  if (day) checkDay(day, nowMs, limits);
  checkTerms(rules, record.options, record.seed, day);
  if (record.ticks > lane.ticks && record.ticks <= limits.ticks) return { kind: 'overran' };
  return { kind: 'played', run: { name, day, ...playRanked(rules, record, limits) } };
}
