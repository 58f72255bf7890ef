import { readingsOf, type CabinetExtension } from '@lilypad-arcade/cabinet';

/** Plays the level that a link holds, or the set that it names. Other links never load the code for that. */
export const extend: CabinetExtension = async (cabinet, link) => {
  const { query, address } = link;
  if (readingsOf(address ?? query.toString()).some((reading) => reading.has('bricks')))
    await (await import('./shared-level.js')).extend(cabinet, link);
  const id = query.get('set');
  if (id !== null) await (await import('./library/play/open-set.js')).openSet(cabinet, link, id);
};
