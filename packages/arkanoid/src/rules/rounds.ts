/** The design of a round. */
export interface Round {
  name: string;
  /**
   * One line a row and one character a brick: W O C G R B P Y are white, orange, cyan, green, red,
   * blue, pink and yellow; S is silver, # is gold and . is empty.
   */
  layout: string;
}

/** The rounds, in the order of play. */
export const ROUNDS: readonly Round[] = [
  {
    // Wide and soft, with open flanks that lead round to the top.
    name: 'First Light',
    layout: `
      .............
      .....YYY.....
      ....YYWYY....
      ...OOOOOOO...
      ...RRRRRRR...
      ..PPPPPPPPP..
      .............
      .BBCCCWCCCBB.
      ...BBCCCBB...
      .....BBB.....`,
  },
  {
    // A ball that slips between the tentacles rattles there, under a hem of silver.
    name: 'Jellyfish',
    layout: `
      ....PPPPP....
      ...PWPPPPP...
      ..PWPPPPPPP..
      ..PPPBPBPPP..
      ..PPPPPPPPP..
      ..SSSSSSSSS..
      ...C.G.G.C...
      ...C.G.G.C...
      ..C..G.G..C..
      ..C.G...G.C..
      ....G...G....`,
  },
  {
    // The ring shields the planet; the gold moons turn shots in behind it.
    name: 'Ring World',
    layout: `
      .W...........
      .....YYY...SS
      ....YYYYY.S.S
      .#.OOOOOOO.S.
      ...YYYYYYSS..
      ...RRRRSSR...
      ..SOOSSOOO...
      .S.SSRRRRR.#.
      S.S.PPPPP....
      SS...PPP.....
      ..........W..`,
  },
  {
    // Batter the silver gate, or thread a side channel and drop in from above.
    name: 'The Keep',
    layout: `
      ......RR.....
      ......S......
      .B.B.CCC.B.B.
      .BBB.CWC.BBB.
      .#WB.CCC.BW#.
      .#BBGGGGGBB#.
      .#OOOYYYOOO#.
      .#RRYYWYYRR#.
      .#PPPYYYPPP#.
      .###SSSSS###.
      .............
      GG..G...G..GG`,
  },
];
