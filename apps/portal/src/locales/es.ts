// Written by `pnpm localize` from the files in translations/. Edit those.
export const templates: Record<string, string> = {
  "sb19038e9669d84c1": "Gratis y de código abierto. Sin relación con los propietarios de Frogger ni de Arkanoid.",
  "s72a009bb069362ca": "Saltaste y no había nenúfar. Los juegos están un salto más atrás.",
};
