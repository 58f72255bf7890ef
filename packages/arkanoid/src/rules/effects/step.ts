import { IDLE, type Command } from '@lilypad-arcade/engine';
import { ALL_BRICKS } from '../content/all-bricks.js';
import type { BrickAt, Context } from '../context.js';
import { cellBox } from '../grid.js';
import type { Action, Cue, Extras } from '../state.js';
import { playTick } from '../tick.js';
import { dropBonus, MAX_BALLS } from './actions.js';
import { divert } from './course.js';
import type { EffectState, Hooks, Play, Stack, Trigger } from './effect.js';
import { moveBonuses } from './falling.js';
import { burnFuses } from './fuses.js';
import { effectsOf, statsOf } from './stacking.js';
import { BASE_STATS, type Stats } from './stats.js';
import { countDown } from './timers.js';

/** How long a vanishing paddle may rest before it is gone. */
const VANISH_TICKS = 32;

/** The extras with which a life begins. */
export function createExtras(stats: Stats = { ...BASE_STATS }): Extras {
  return {
    falling: [],
    active: [],
    fuses: [],
    growth: 0,
    presence: 1,
    zaps: 0,
    served: false,
    stats,
  };
}

/** Plays the campaign's tick with every brick and bonus, and with the `lasting` effects of a mode. */
export function stepWithEffects<Of extends EffectState>(
  state: Of,
  command: Command<Action>,
  outer: Context,
  lasting: readonly Stack<Of>[] = [],
): void {
  const cues: Cue[] = [];
  let effects = effectsOf(state, lasting);
  const context: Context = {
    // Spreading `outer` here would cost a fifth of the tick.
    options: outer.options,
    tick: outer.tick,
    random: outer.random,
    emit(cue) {
      cues.push(cue);
      outer.emit(cue);
    },
    bricks: ALL_BRICKS,
    divert: (ball, course) => divert(play, trigger, ball, course),
    onBreak: (at) => afterBreak(play, trigger, at),
  };
  const play: Play = { state, context, stacks: 1 };
  const trigger: Trigger = (name, event) => {
    for (const { effect, stacks } of effects) {
      const hooks: Hooks<Of> = effect;
      hooks[name]?.({ state, context, stacks }, event);
    }
  };

  const wasPlaying = !state.interlude;
  if (wasPlaying) {
    countDown(play);
    moveBonuses(play);
    effects = effectsOf(state, lasting);
  }
  const stats = (state.extras.stats = statsOf(state, effects));
  if (wasPlaying) beginTick(play, trigger);

  const { x } = state.paddle;
  playTick(state, stats.frozen > 0 ? withoutSteering(command) : command, context);
  fadePaddle(state, state.paddle.x !== x);
  for (const cue of cues.splice(0)) trigger('onCue', cue);
  state.balls.splice(MAX_BALLS);
  if (wasPlaying && state.interlude) state.extras = createExtras(stats);
}

function beginTick(play: Play, trigger: Trigger): void {
  const { extras, balls, grid } = play.state;
  if (!extras.served && balls[0]) trigger('onServe', balls[0]);
  extras.served = true;
  trigger('onTick', undefined);
  grid.cells.forEach((brick, cell) => {
    if (brick) ALL_BRICKS[brick.kind].onTick?.(play, { brick, cell });
  });
  burnFuses(play);
}

function afterBreak(play: Play, trigger: Trigger, at: BrickAt): void {
  const { state } = play;
  const { kind, bonus } = at.brick;
  if (bonus) dropBonus(state, bonus, cellBox(state.grid, at.cell));
  ALL_BRICKS[kind].onBreak?.(play, at);
  trigger('onBreak', at);
}

function withoutSteering({ held, pressed }: Command<Action>): Command<Action> {
  const isFire = (action: Action): boolean => action === 'fire';
  return { ...IDLE, held: held.filter(isFire), pressed: pressed.filter(isFire) };
}

/** A key that pushes the paddle against a wall counts as moving it. */
function fadePaddle({ extras, paddle }: EffectState, hasMoved: boolean): void {
  const fades = extras.stats.vanishing > 0 && !hasMoved && paddle.keyVelocity === 0;
  extras.presence = fades ? Math.max(extras.presence - 1 / VANISH_TICKS, 0) : 1;
}
