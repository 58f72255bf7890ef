import { render } from 'lit';
import type { Feature } from '../../feature.js';
import { whileConnected } from '../../host/connection.js';
import type { CabinetHost } from '../../host/properties.js';
import { keyLabelOf, STEPS, toolOf, type Tool } from './keys.js';
import { momentTemplate, panelTemplate, type ToolButton } from './panel.js';
import { saveRecord } from './record-file.js';
import type { DebugSetup } from './setup.js';
import { ShapeLayer } from './shape-layer.js';
import { createStateTree } from './state-tree.js';
import { debugStyles } from './styles.js';
import { TimeControl } from './time-control.js';

const TICKS_WITH_SHIFT = 10;
/** While time runs, numbers cannot be read any faster. */
const READOUT_EVERY_MS = 100;

/** The debug tools. They work for as long as the host has `debug`. */
export function debugTools(host: CabinetHost, setup: DebugSetup): Feature {
  const { game, runs, controls, renderer, pacing } = setup;
  const find = (selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);
  const canvas = find('canvas') as HTMLCanvasElement;
  const time = new TimeControl(
    setup,
    () => controls.device === 'touch' || canvas.matches(':hover'),
  );
  const shapes = new ShapeLayer(game, refresh);
  const stateTree = createStateTree(showReadout);
  // Below the game, the state would take its room.
  let showsState = host.clientWidth > host.clientHeight;
  let saved: string | undefined;
  let readoutMs = 0;
  /** The player has asked for the pause panel. A hold lasts through that, and goes on after it. */
  let showsPanel = false;

  const actions: Record<Tool, (ticks: number) => unknown> = {
    back: (ticks) => time.back(ticks),
    hold: () => time.toggleHold(),
    forward: (ticks) => time.forward(ticks),
    slower: () => time.shiftGear(1),
    faster: () => time.shiftGear(-1),
    shapes: () => (shapes.shown = !shapes.shown),
    state: () => (showsState = !showsState),
    save: () => (saved = runs.run && saveRecord(runs.rules, runs.run, renderer.run?.tick)),
  };

  function buttons(): Record<Tool, ToolButton> {
    // A replay has controls of its own.
    const replaying = !renderer.showsRealRun;
    const stuck = runs.phase === 'ready' || runs.error !== undefined || replaying;
    return {
      back: { disabled: stuck },
      hold: { pressed: time.held, disabled: replaying },
      forward: { disabled: stuck },
      slower: {},
      faster: {},
      shapes: { pressed: shapes.available && shapes.shown, disabled: !shapes.available },
      state: { pressed: showsState },
      save: { disabled: runs.phase === 'ready' },
    };
  }

  function use(tool: Tool, { shiftKey }: MouseEvent | KeyboardEvent): void {
    if (buttons()[tool].disabled) return;
    if (!host.matches(':focus-within')) host.focus({ preventScroll: true });
    saved = undefined;
    actions[tool](shiftKey ? TICKS_WITH_SHIFT : 1);
    refresh();
  }

  function refresh(): void {
    host.requestUpdate();
    renderer.draw(1, 0);
  }

  function showReadout(): void {
    const [moment, state, { run }] = [find('#debug-moment'), find('#debug-state'), renderer];
    if (!moment || !state || !run) return;
    readoutMs = performance.now();
    render(momentTemplate(run, time.ticksAhead, runs.terms), moment);
    if (showsState) render(stateTree(run.state), state);
  }

  function press(event: KeyboardEvent | PointerEvent): void {
    if (!runs.config.debug || !event.composedPath().includes(host)) return;
    // Looking away has paused the held run, and a paused one gathers no input.
    if (time.held && !showsPanel) runs.resume();
    const tool = event instanceof KeyboardEvent && toolOf(event, controls);
    if (!tool) return;
    event.preventDefault();
    if (!event.repeat || STEPS.includes(tool)) use(tool, event);
  }

  whileConnected(host, (signal) => {
    // Outside the host, so as to come before the cabinet, which cancels the keys that it does not know.
    for (const type of ['keydown', 'pointerdown']) {
      host.parentNode?.addEventListener(type, press as EventListener, { signal, capture: true });
    }
  });
  runs.subscribe(({ type }) => (showsPanel &&= type !== 'resume' && type !== 'prepare'));
  renderer.onDraw = (state, world) => {
    if (!runs.config.debug) return;
    shapes.draw(canvas, state, world);
    if (performance.now() - readoutMs >= READOUT_EVERY_MS) showReadout();
  };
  host.addController({
    hostUpdated() {
      showReadout();
      const pacer = runs.config.debug ? time : undefined;
      if (pacer === pacing.pacer) return;
      pacing.pacer = pacer;
      // The panel that the hold has kept away shows again, and the player has time to get ready.
      if (time.held) runs.pause();
      time.held = false;
      refresh();
    },
  });

  return {
    styles: debugStyles,
    layer: () =>
      panelTemplate({
        buttons: buttons(),
        clearsField:
          time.held &&
          !showsPanel &&
          runs.phase !== 'ready' &&
          !runs.error &&
          renderer.showsRealRun,
        slowdown: time.slowdown,
        notes: [shapes.error, saved].filter((note) => note !== undefined),
        keyOf: (tool) => (controls.device === 'keyboard' ? keyLabelOf(tool, controls) : undefined),
        use,
      }),
    intercept(intent) {
      // These ask for the cabinet's own panel.
      if (intent !== 'pause' && intent !== 'escape') return false;
      if (runs.phase === 'over') time.held = false;
      else if (runs.phase === 'playing') showsPanel = true;
      host.requestUpdate();
      return false;
    },
  };
}
