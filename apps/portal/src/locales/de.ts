// Written by `pnpm localize` from the files in translations/. Edit those.
export const templates: Record<string, string> = {
  "sb19038e9669d84c1": "Kostenlos und Open Source. Ohne Verbindung zu den Rechteinhabern von Frogger oder Arkanoid.",
  "s72a009bb069362ca": "Du bist gehüpft, doch da war kein Seerosenblatt. Zu den Spielen ist es nur ein Hüpfer zurück.",
};
