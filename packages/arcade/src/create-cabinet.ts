import type { ArcadeCabinet, Game, GameManifest } from '@lilypad-arcade/cabinet';

/** Loads a game, and makes an element that plays it. */
export async function createCabinet({ id, define }: GameManifest): Promise<ArcadeCabinet> {
  await define();
  const tag = `arcade-${id}`;
  const element: HTMLElement & { game?: Game } = document.createElement(tag);
  if (element.game?.rules.id === id) return element as ArcadeCabinet;
  // A build cannot find this out, since only a browser can load a game.
  throw new Error(
    import.meta.env.DEV
      ? describeMismatch(id, element.game)
      : `No <${tag}> is defined with the rules "${id}".`,
  );
}

function describeMismatch(id: string, game: Game | undefined): string {
  return game
    ? `The manifest's id is "${id}", but its rules' id is "${game.rules.id}". They must be the same.`
    : `The manifest's id is "${id}", but its define() registered no cabinet as <arcade-${id}>.`;
}
