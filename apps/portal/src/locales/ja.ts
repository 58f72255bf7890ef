// Written by `pnpm localize` from the files in translations/. Edit those.
export const templates: Record<string, string> = {
  "sb19038e9669d84c1": "無料のオープンソースです。FroggerおよびArkanoidの権利者とは関係ありません。",
  "s72a009bb069362ca": "跳んだ先にスイレンの葉はありませんでした。ぴょんと戻れば、ゲームが待っています。",
};
