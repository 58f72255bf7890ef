/** Rounds 25 to 32: low bricks, hard silver and narrow ways up. */
export const CLOSING_ROUNDS = [
  {
    // Three scoops with silver sprinkles, and a cone that splits the shots left and right.
    name: 'Ice Cream',
    layout: `
      ......R......
      ....WSWSW....
      ...WWWWWWW...
      ...WSWSWSW...
      .PPPPPWGGGGG.
      .SPSPP.GGSGS.
      .PPPPS.SGGGG.
      ..SOYOSOYOS..
      ...YOYOYOY...
      ...SYOYOYS...
      ....OYOYO....
      .....OYO.....
      .....YSY.....
      ......O......`,
  },
  {
    // Eight legs with gold tips break up every approach to the spider.
    name: 'Black Widow',
    layout: `
      .WW...W...WW.
      ..SB..W..BS..
      .B.B.PSP.B.B.
      .#.BPPRPPB.#.
      ....PRRRP....
      .SBBPPRPPBBS.
      .#..PRRRP..#.
      ...BBPPPBB...
      .BB..SSS..BB.
      .B.BBWSWBB.B.
      .#.B.PPP.B.#.
      ...B.S.S.B...
      ...#.....#...`,
  },
  {
    // The gold bolt splits the rain in two and throws shots back fast from low down.
    name: 'Thunderhead',
    layout: `
      ....WWW......
      ...WWSWW.WW..
      .WWWWWWWWWSW.
      .WSWWWSWWWWW.
      .BSBBSBSBBSB.
      ..BBBBBBBBB..
      ......##.....
      .C...##...C..
      .C..##....C..
      ...#####.....
      C.....##...C.
      C.C..##..C.C.
      ..C..#...C...`,
  },
  {
    // Gold walls and brick doors lead to a treasure room with silver at its heart.
    name: 'Labyrinth',
    layout: `
      SPPPPP.PPPPPS
      PP.........PP
      .P.#YYSYY#.P.
      .B.#YSWSY#.B.
      .B.#YYYYY#.B.
      .............
      .#CCC#.#CCC#.
      .#CCC#.#CCC#.
      .G...#O#...G.
      .GS##OOO##SG.
      .............
      RRRRRR.RRRRRR`,
  },
  {
    // Two rows of guards and a silver door stand before the diamond.
    name: 'The Vault',
    layout: `
      .............
      ....SWSWS....
      .Y.CWCWCWC.Y.
      ..SWCWSWCWS..
      ..BBCCWCCBB..
      ...BBCWCBB...
      ....BCWCB....
      .Y...BCB...Y.
      .YY...S...YY.
      .YYS.....SYY.
      .#SS.SSS.SS#.
      .RRSRR.RRSRR.
      .RRRRS.SRRRR.`,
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
      ..SCYYYYYGS..
      ..YCYSBSYGY..
      ..OOOOOOOOO..
      ..##S#S#S##..
      .............
      .SPRSPPPSRPS.`,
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
