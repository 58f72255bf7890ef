/** Rounds 25 to 32: low bricks, hard silver and narrow ways up. */
export const CLOSING_ROUNDS = [
  {
    // A breather: three soft scoops, and a cone that splits the shots left and right.
    name: 'Ice Cream',
    layout: `
      ......R......
      .....WWW.....
      ....WWWWW....
      ....WWWWW....
      ...PPPWGGG...
      ..PPPP.GGGG..
      ..PPPP.GGGG..
      ...OYOYOYO...
      ....OYOYO....
      ....YOYOY....
      .....YOY.....
      .....OYO.....
      ......O......`,
  },
  {
    // Eight legs with gold tips break up every approach to the spider.
    name: 'Black Widow',
    layout: `
      ......W......
      ..BB..W..BB..
      .B.B.PPP.B.B.
      .#.BPPRPPB.#.
      ....PRRRP....
      .BBBPPRPPBBB.
      .#..PRRRP..#.
      ...BBPPPBB...
      .BB..SSS..BB.
      .B.BBWSWBB.B.
      .#.B.PPP.B.#.
      ...B.R.R.B...
      ...#.....#...`,
  },
  {
    // The gold bolt splits the rain in two and throws shots back fast from low down.
    name: 'Thunderhead',
    layout: `
      ....WWW......
      ...WWWWW.WW..
      ..WWWWWWWWWW.
      .WWWWWWWWWWW.
      .BSBBSBSBBSB.
      ..BBBBBBBBB..
      ......##.....
      .C...##...C..
      .C..##....C..
      ...#####.....
      C.....##...C.
      C.C..##..C.C.
      ..C..#...C...
      ....#........`,
  },
  {
    // Gold walls and brick doors lead to a treasure room with silver at its heart.
    name: 'Labyrinth',
    layout: `
      .PPPPP.PPPPP.
      .P.........P.
      .P.#YYSYY#.P.
      .B.#YSWSY#.B.
      .B.#YYYYY#.B.
      .............
      .#CCC#.#CCC#.
      .#CCC#.#CCC#.
      .G...#O#...G.
      .GS##OOO##SG.
      .............
      .RRRRR.RRRRR.`,
  },
  {
    // The gold floor has one silver door; behind it, the ball is shut in with the diamond.
    name: 'The Vault',
    layout: `
      .............
      ....CWCWC....
      .Y.CWCWCWC.Y.
      ..CWCWCWCWC..
      ..BBCCWCCBB..
      ...BBCWCBB...
      ....BCWCB....
      .Y...BCB...Y.
      .YY...B...YY.
      .YYY.....YYY.
      .####SSS####.`,
  },
  {
    // Gold studs and silver clasps leave the flanks as the easy way to the jewels.
    name: 'Crown Jewels',
    layout: `
      ..W...W...W..
      ..Y...Y...Y..
      ..Y..YYY..Y..
      ..YY.YRY.YY..
      ..YYYYRYYYY..
      ..YCYYYYYGY..
      ..YCYSBSYGY..
      ..OOOOOOOOO..
      ..##S#S#S##..
      .............
      .PPRRPPPRRPP.`,
  },
  {
    // Gold wheels guard the boiler, and the ball rolls along between them and the track.
    name: 'Steam Train',
    layout: `
      ....WW.WWW...
      ..WW.........
      .......BBBBB.
      ..BB....RCCR.
      ..BB.Y..RCCR.
      ..GGGGGGRRRR.
      .YGGGGGGRRRR.
      ..GGGGGGRRRR.
      .RRRRRRRRRRR.
      RR.SS.SS..##.
      ...##.##..##.
      .............
      .OOOOOOOOOOO.`,
  },
  {
    // The last guard: gold claws and horn, silver scales, and a breath of fire.
    name: 'Here Be Dragons',
    layout: `
      ....#....P...
      ...GG...PPP..
      ..GWGG.PPPPP.
      .GGGGG.PPPPPP
      ...RGG.PPPP.P
      .OGGGG.PPP...
      .YO.YGSPP....
      .YO.YGGSGS...
      .OR.YGGGGGS.R
      .R..YYGGGGG.G
      ..R..YYYGGGGG
      .....G...GGG.
      ....##..##...`,
  },
];
