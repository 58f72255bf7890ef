/** Rounds 9 to 16: gold begins to shape the route. */
export const EARLY_ROUNDS = [
  {
    // Pipes with gold mouths: the shafts between them carry the ball to the top.
    name: 'Organ Pipes',
    layout: `
      ......Y......
      ......Y......
      ....G.Y.G....
      ....G.Y.G....
      ..C.G.Y.G.C..
      ..C.G.Y.G.C..
      B.C.G.Y.G.C.B
      B.C.G.#.G.C.B
      B.C.#...#.C.B
      B.#.......#.B
      B...........B
      ..WWWWWWWWW..`,
  },
  {
    // Gold shelves make a winding road to the top, with a brick gate at each bend.
    name: 'Switchback',
    layout: `
      ..PPPPPPPPP..
      ..BBBBBBBBB..
      .............
      CCCCC######..
      CCCCC........
      .............
      ..######GGGGG
      ........GGGGG
      .............
      .YYYYOOORRRR.`,
  },
  {
    // One spiral corridor: follow it in, or cut across its walls.
    name: 'Whirlpool',
    layout: `
      .BBBBBBBBBB#.
      .B.........B.
      .B.#CCCCC#.B.
      .B.C.....C.B.
      .B.C.WWS.C.B.
      .B.C.W...C.B.
      .B.C.#WWW#.B.
      .B.C.......B.
      .B.#CCCCCCC#.
      .B...........
      .BBBBBB......`,
  },
  {
    // Gold pinches the waist, so the top is emptied through the neck or round the sides.
    name: 'Hourglass',
    layout: `
      ..BBBBBBBBB..
      ...C.....C...
      ...CYYYYYC...
      ...CYYYYYC...
      ....#YYY#....
      .....#Y#.....
      .....#Y#.....
      ....C.Y.C....
      ...C..O..C...
      ...C.OOO.C...
      ...COOOOOC...
      ..BBBBBBBBB..`,
  },
  {
    // A tall rocket: burn through the flame, or bank off a gold star to reach the nose.
    name: 'Lift Off',
    layout: `
      ......R......
      .....RRR.....
      .#...RRR.....
      ....WWWWW..#.
      ....WWCWW....
      ....WCBCW....
      ....WWCWW....
      ....WWWWW....
      ...RWWWWWR...
      ..RRWWWWWRR..
      ..RR.SSS.RR..
      ..R..OYO..R..
      .....OYO.....
      ......O......`,
  },
  {
    // Its gold eye never shuts; the fork of the tail and the bubbles scatter the ball.
    name: 'Big Fish',
    layout: `
      .C...........
      ......RRR....
      C...OOWOO...R
      ...OOOWOOO.RR
      ..O#OOWOOWORR
      .OOOOOWOOWOR.
      ...OOOWOOWORR
      ..OOOOWOOO.RR
      ....OOWOO...R
      ......RR.....
      .G.........G.
      G...G.....G..`,
  },
  {
    // The gold body splits the field, and each wing is a hollow to rattle in.
    name: 'Butterfly',
    layout: `
      ....W...W....
      .PP..W.W..PP.
      .PPP..#..PPP.
      .PYPP.#.PPYP.
      .P.YPP#PPY.P.
      ..PPPP#PPPP..
      ...BBB#BBB...
      ..BC.B#B.CB..
      ..BBB.#.BBB..
      ..BB.....BB..`,
  },
  {
    // The ring shields the planet; the gold moons turn shots in behind it.
    name: 'Ring World',
    layout: `
      .....OOO.....
      ....OYOOO.CC.
      .#.OYOOOOO.C.
      ...RRRRRRR.C.
      ...OOOOOOCC..
      ...OOOOSSO...
      ..CRRSSRRR...
      .C.CCOOOOO...
      C.C.OOOOO..#.
      CC...RRR.....`,
  },
];
