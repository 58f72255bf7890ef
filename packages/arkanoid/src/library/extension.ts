import type { CabinetExtension } from '@lilypad-arcade/cabinet';

/** Plays the set that a link names. Other links never load the code for that. */
export const extend: CabinetExtension = async (cabinet, link) => {
  const id = link.query.get('set');
  if (id !== null) await (await import('./play/open-set.js')).openSet(cabinet, link, id);
};
