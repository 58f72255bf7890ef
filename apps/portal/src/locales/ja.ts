// Written by `pnpm localize` from the files in translations/. Edit those.
export const templates: Record<string, string> = {
};
