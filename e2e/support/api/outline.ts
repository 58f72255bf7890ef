import type { Declaration } from './declaration-file.js';
import type { EntryPoint, Export, Library } from './library.js';
import { spellOut } from './signature.js';

export const UNEXPORTED = 'Without an export';

/** The one heading under which a declaration is shown. */
export interface Place {
  folder: string;
  name: string;
  anchor: string;
  declaration: Declaration;
}

/** An entry point's part of a page. */
export interface Section {
  specifier: string;
  anchor: string;
  exports: Export[];
  /** The exports that are shown here. The rest are shown elsewhere. */
  shown: Place[];
  augmentations: Declaration[];
}

/** A package's page. */
export interface Page {
  folder: string;
  sections: Section[];
  /** What public names mention, but no entry point exports. */
  unexported: Place[];
}

/** Gives each heading of a page the anchor that GitHub does. */
function createAnchors() {
  const counts = new Map<string, number>();
  return (heading: string) => {
    const slug = heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    return count ? `${slug}-${count}` : slug;
  };
}

/** What a declaration mentions as it is shown. */
export const linksOf = (library: Library, declaration: Declaration) =>
  spellOut(library, declaration) ? [] : library.mentionedBy(declaration);

/** Decides where each declaration is shown: in its own package, under the first export of it. */
export function outline(library: Library): { pages: Page[]; places: Map<Declaration, Place> } {
  const { entryPoints } = library;
  const exportsOf = ({ declarations }: EntryPoint) =>
    library
      .exportsOf(declarations)
      .sort(
        (one, other) =>
          Number(other.isValue) - Number(one.isValue) || one.name.localeCompare(other.name, 'en'),
      );
  const augmentationsOf = ({ declarations }: EntryPoint) =>
    library.read(declarations).augmentations;

  const exported = new Set(entryPoints.flatMap(exportsOf).flatMap((one) => one.declaration ?? []));
  const augmentations = entryPoints.flatMap(augmentationsOf);
  const reached = new Set([...exported, ...augmentations]);
  // The loop also visits what it adds.
  for (const declaration of reached) {
    for (const other of linksOf(library, declaration)) reached.add(other);
  }
  const hidden = [...reached].filter((one) => !exported.has(one) && !augmentations.includes(one));

  const places = new Map<Declaration, Place>();
  const pages = [...new Set(entryPoints.map(({ folder }) => folder))].map((folder) => {
    const own = entryPoints.filter((entryPoint) => entryPoint.folder === folder);
    const anchorOf = createAnchors();
    function place({ name, declaration }: Pick<Export, 'name' | 'declaration'>): Place[] {
      if (!declaration?.file.includes(`/packages/${folder}/`) || places.has(declaration)) return [];
      places.set(declaration, { folder, name, anchor: anchorOf(name), declaration });
      return [places.get(declaration)!];
    }

    anchorOf(folder);
    const sections = own.map((entryPoint) => ({
      specifier: entryPoint.specifier,
      anchor: anchorOf(entryPoint.specifier),
      exports: exportsOf(entryPoint),
      shown: exportsOf(entryPoint).flatMap(place),
      augmentations: augmentationsOf(entryPoint),
    }));
    anchorOf(UNEXPORTED);
    const unexported = hidden.flatMap((declaration) => place({ ...declaration, declaration }));
    return { folder, sections, unexported };
  });
  return { pages, places };
}
