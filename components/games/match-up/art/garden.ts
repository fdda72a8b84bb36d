/** The creatures of the easy game. */
export const GARDEN = {
  frog: `
    .ggg......ggg.
    gwwwg....gwwwg
    gwkkg....gkkwg
    gwkkggggggkkwg
    gggggggggggggg
    ppkggggggggkpp
    gggkkkkkkkkggg
    .gggggggggggg.
    ..ggllllllgg..
    GGggllllllggGG
    GGggllllllggGG
    .GGgg....ggGG.
    GGG.gg..gg.GGG`,
  snail: `
    .........ww.ww
    .........wk.wk
    ..PPPP...tt.tt
    .PvvvvP..ttttt
    PvvPPvvP.ttttt
    PvPvvPvP.ptktk
    PvPvPPvP.tttkt
    PvPvvvvP.tttt.
    PvvPPPPPttttt.
    .PvvvvPtttttt.
    ttttttttttttt.
    .ttttttttttt..`,
  rabbit: `
    ..ww......ww..
    .wpww....wwpw.
    .wpww....wwpw.
    .wppw....wppw.
    ..wpw....wpw..
    ..wwwwwwwwww..
    .wwwwwwwwwwww.
    .wwkwwwwwwkww.
    .wwkwwwwwwkww.
    .ppwwwppwwwpp.
    ..wwwkwwkwww..
    ...eeeeeeee...
    ..wwwwwwwwww..
    .wwwe.ww.ewww.`,
  butterfly: `
    bbb........bbb
    bccb......bccb
    bcwcb....bcwcb
    bccbttttttbccb
    .bbbtkttktbbb.
    ..bbpttttpbb..
    ...BBtkktBB...
    ..rrrBnnBrrr..
    .rpppRnnRpppr.
    .rpwpRnnRpwpr.
    .rppr.nn.rppr.
    ..rr......rr..`,
  toadstool: `
    ....rrrrrr....
    ..rrrwwwwrrr..
    .wwrrwwwwrrww.
    rwwrrrrrrrrwwr
    rrrrwrrrrwrrrr
    RrrrrrRRrrrrrR
    .RRRRRRRRRRRR.
    ...tttttttt...
    ...wkwwwwkw...
    ...wkwwwwkw...
    ...pwwkkwwp...
    ...wwwwwwww...
    ..nn......nn..`,
  hedgehog: `
    ...N..N.......
    .N.NNNNN.N....
    .NNnNNnNNN....
    NNNNNNNNNNN...
    .NnNNnNNttt...
    NNNNNNNtttttt.
    .NNnNNNttkttt.
    NNNNNnNttktttk
    .NnNNNNtpptttt
    ..NNNNtttttt..
    ...nn...nn....`,
};
