// Written by `pnpm localize` from the files in translations/. Edit those.
export const templates: Record<string, string> = {
  "sb19038e9669d84c1": "Gratuit et open source. Sans lien avec les ayants droit de Frogger ou d’Arkanoid.",
  "s72a009bb069362ca": "Vous avez sauté, mais pas de nénuphar ! Les jeux sont à un bond en arrière.",
};
