import { mendLink, queryOf, type CabinetExtension } from '@lilypad-arcade/cabinet';
import { defineMessage, translate, type Message } from '@lilypad-arcade/cabinet/localize';
import { startDownload } from '@lilypad-arcade/cabinet/menus';
import { renderFor } from '../language.js';
import { QUESTIONS, type ScreenValues } from '../questions/index.js';
import { answersIn, review } from './answers.js';
import { ScreenDialog } from './dialog.js';
import { takePicture } from './picture.js';

/** Gives Arkanoid's cabinet the custom screen: its dialog, its links and its picture. */
export const extend: CabinetExtension = (cabinet, link) => {
  // A set of the library has the cabinet to itself, storage and all.
  if (link.query.has('set')) return;
  const given = queryOf(mendLink(link.address ?? link.query.toString()));
  const dialog = new ScreenDialog(cabinet, {
    onDone: choose,
    onClose: () => cabinet.focus({ preventScroll: true }),
  });
  const ask = startButton('more', defineMessage('Custom screen'), () => dialog.open());
  const save = startButton('start', defineMessage('Save as PNG'), () => void savePicture());
  const leave = startButton('start', defineMessage('Normal game'), () => choose(undefined));
  const report = Object.assign(document.createElement('p'), { slot: 'start', role: 'status' });
  let notes: Message[] = [];
  const renderReport = renderFor(cabinet, report, () =>
    notes.map((note) => translate(note)).join(' '),
  );
  cabinet.append(ask, dialog.element);

  async function savePicture(): Promise<void> {
    const picture = await takePicture(cabinet);
    if (!picture) return;
    notes = startDownload('arkanoid-screen.png', picture);
    renderReport();
    if (notes.length > 0) leave.after(report);
  }

  function startButton(slot: string, label: Message, action: () => void): HTMLButtonElement {
    const button = document.createElement('button');
    button.slot = slot;
    renderFor(cabinet, button, () => translate(label));
    button.addEventListener('click', () => {
      cabinet.focus({ preventScroll: true });
      action();
    });
    return button;
  }

  function show(screen: ScreenValues | undefined): void {
    // The attribute and its property would override the screen's level.
    cabinet.removeAttribute('level');
    cabinet.level = undefined;
    cabinet.options = screen;
    // A match has no custom screens.
    if (screen) cabinet.mode = 'standard';
    if (screen) ask.after(save, leave);
    else for (const element of [save, leave, report]) element.remove();
  }

  function choose(screen: ScreenValues | undefined): void {
    show(screen);
    const query = new URLSearchParams();
    if (screen) for (const { name } of QUESTIONS) query.set(name, String(screen[name]));
    const seed = given.get('seed');
    if (seed !== null) query.set('seed', seed);
    link.replaceQuery(query);
  }

  const linked = answersIn(given);
  if (!linked) return;
  const { screen } = review(linked);
  dialog.fill(linked);
  show(screen);
  // A modal dialog must be in the document, as a cabinet is by its first update.
  if (!screen) void cabinet.updateComplete.then(() => dialog.open());
};
