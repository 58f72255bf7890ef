/** The template's names, which are also those of a folder whose own name gives none. */
export const PLACEHOLDER = { id: 'my-game', title: 'My Game' };

/** It leaves room for " Arcade" in an arcade's name. */
const MAX_LENGTH = 32;

/** The id and the title of a game, from its folder's name. Both are safe inside source code. */
export function namesFor(folderName: string): typeof PLACEHOLDER {
  const words =
    folderName
      .normalize()
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const capitalised = words.map((word) => word.replace(/^./u, (first) => first.toUpperCase()));
  const title = Array.from(capitalised.join(' ')).slice(0, MAX_LENGTH).join('').trim();
  const plain = title.toUpperCase().normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const id = plain
    .slice(0, MAX_LENGTH)
    .match(/[a-z\d]+/g)
    ?.join('-');
  return { id: id ?? PLACEHOLDER.id, title: title || PLACEHOLDER.title };
}
