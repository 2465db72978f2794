/** The rules card of each game, by its variant name. Points are in the mover's own numbering. */

export interface RulesCard {
  origin: string;
  summary: string;
  rules: string[];
  /** For a game whose rules are lost: who rebuilt them, and what is really known. */
  reconstruction?: { author: string; history: string };
}

const RACE =
  "Move by each die in turn, from your 24-point towards your 1-point. A double is played four times.";
const CONTACT =
  "Two opposing checkers block a point. Land on a lone one and it goes to the bar, to enter again before anything else moves.";
const BEAR_OFF =
  "When all your checkers are home, on points 1 to 6, bear them off. The first to finish wins.";
const WESTERN =
  "A win is 1 point, a gammon (the loser has none off) 2, and a backgammon (with a checker still on the bar or in your home) 3, all times the cube.";
const EASTERN = "A win is 1 point, or 2 if the loser has borne none off. There is no cube.";
const REROLL = "The higher die starts, and rolls afresh. After that, the last winner starts.";
const DIAGONAL = "Both sides go round the same way, from opposite corners.";
const NO_HITS = "Nothing is ever hit: a single checker closes its point.";

const cards: Record<string, RulesCard> = {
  backgammon: {
    origin: "The standard game",
    summary: "Race fifteen checkers home, hit what you can, and know when to double.",
    rules: [
      RACE,
      CONTACT,
      "Play both dice if you can. If either can be played but not both, play the higher.",
      BEAR_OFF,
      "Before you roll you may double the stake. Your opponent passes and loses, or takes and owns the cube.",
      WESTERN,
      "In a match, the game after a player comes within one point of winning is the Crawford game, with no cube.",
    ],
  },
  nackgammon: {
    origin: "After Nack Ballard",
    summary: "Four back checkers instead of two, for a longer and more positional game.",
    rules: [
      "Each side starts with two checkers on 24, two on 23, four on 13, three on 8 and four on 6.",
      RACE,
      CONTACT,
      BEAR_OFF,
      WESTERN,
    ],
  },
  hypergammon: {
    origin: "Three checkers each",
    summary: "A game in two minutes, where nearly every checker is a blot.",
    rules: ["Each side has three checkers, on 24, 23 and 22.", RACE, CONTACT, BEAR_OFF, WESTERN],
  },
  longgammon: {
    origin: "The whole way round",
    summary: "Backgammon with all fifteen checkers starting at the very back.",
    rules: [
      "All fifteen start on your 24-point, and leave it freely.",
      RACE,
      CONTACT,
      BEAR_OFF,
      WESTERN,
    ],
  },
  portes: {
    origin: "Greece",
    summary: "Backgammon as the coffee house plays it: quickly, and with no cube.",
    rules: [REROLL, RACE, CONTACT, BEAR_OFF, EASTERN],
  },
  tavla: {
    origin: "Turkey",
    summary: "No cube, and no hitting and running in your own home.",
    rules: [
      "If you hit in your home board, you must end the turn with a checker on that point, unless no other play exists.",
      REROLL,
      RACE,
      CONTACT,
      BEAR_OFF,
      EASTERN,
    ],
  },
  plakoto: {
    origin: "Greece",
    summary: "Nothing is hit. You trap a lone checker by sitting on it.",
    rules: [
      "All fifteen start on your 24-point, and the sides go opposite ways.",
      "Land on a lone opposing checker and it is pinned, shown by a padlock, until all yours have left that point.",
      "A point is closed to you if it holds two opposing checkers, or one that pins yours.",
      "You cannot bear off while a checker of yours is pinned.",
      "The last checker on the 24-point is the mother. Pin it, with none of yours left on your own 24, and you win 2 points at once. If both mothers are pinned the game is drawn.",
      EASTERN,
    ],
  },
  fevga: {
    origin: "Greece",
    summary: "A game of pure blocking, in which one checker holds a point.",
    rules: [
      DIAGONAL,
      NO_HITS,
      "Your first checker must pass your opponent’s starting point before a second may move.",
      "You may not end a turn holding all six points of your starting quarter.",
      "If all the opposing checkers stand on one point, you must leave one of the six points before it open.",
      EASTERN,
    ],
  },
  tavli: {
    origin: "Greece",
    summary: "Portes, Plakoto and Fevga in turn, on one running score.",
    rules: [
      "The games come round in order: Portes, Plakoto, Fevga, and Portes again.",
      "The dice decide who starts the first game. After that, the last winner starts.",
      "A match is usually played to 7 points.",
      EASTERN,
    ],
  },
  "long-nardy": {
    origin: "Russia and the Caucasus",
    summary: "Leave the head one checker at a time, and build a wall.",
    rules: [
      DIAGONAL,
      NO_HITS,
      "Only one checker a turn may leave the head, your 24-point. On your first turn 6-6, 4-4 or 3-3 lets two leave.",
      "You may not hold six points in a row, even in passing, unless an opposing checker is already beyond them.",
      "A win (oin) is 1 point. If the loser has borne none off (mars) it is 2.",
    ],
  },
  "acey-deucey": {
    origin: "United States",
    summary: "Start off the board, and hope for the best roll of all: 2-1.",
    rules: [
      "All fifteen start in reserve. A die enters one as if from the bar, or moves one that is already in.",
      CONTACT,
      "Roll 2-1 and you play it, name any double and play that, then roll again. The turn ends at the first part that you cannot play in full.",
      BEAR_OFF,
      "The winner scores a point for each checker that the loser has not borne off.",
    ],
  },
  nard: {
    origin: "Persia",
    summary: "Backgammon’s Persian ancestor, where a double is just two moves.",
    rules: [
      "The checkers start as in backgammon.",
      "A double is played twice, not four times.",
      CONTACT,
      BEAR_OFF,
      "A win is 1 point, or 2 if the loser still has a checker on the bar or on their first six points.",
    ],
    reconstruction: {
      author: "Karl Himly (1879), as summarised by the Ludii project",
      history:
        "Middle Persian legend credits nard to the sage Bozorgmehr. Its board, thirty pieces and two dice are known. Its early layout and rules are not, so these follow a record of the nineteenth century.",
    },
  },
  tabula: {
    origin: "Rome and Byzantium",
    summary: "Three dice, and both sides on the same road.",
    rules: [
      "All fifteen start in reserve. Both sides enter at the same corner and travel the same way.",
      "Three dice give three moves, in any order. Doubles and triples add nothing.",
      CONTACT,
      "No checker may go into the second half of the board while you have one in reserve. This gate is a modern addition.",
      BEAR_OFF,
      "A win is 1 point.",
    ],
    reconstruction: {
      author: "R. G. Austin (1934) and R. C. Bell",
      history:
        "No Roman rulebook survives. Much of what is known comes from an epigram by Agathias, which records a position of the emperor Zeno’s, from about AD 480, and the throw that ruined it.",
    },
  },
};

export default {
  cards,
  title: "Games",
  lead: "Much of the world plays this board by other rules. Each game here has its own computer opponent.",
  play: (title: string) => `Play ${title}`,
  rulesOf: (title: string) => `The rules of ${title}`,
  reconstruction: "Reconstruction",
  rebuiltBy: (author: string) => `These rules are a modern reconstruction, after ${author}.`,
  zeno: {
    title: "Zeno’s throw",
    story:
      "The emperor stood well, with only two lone checkers. Then he threw 6, 5 and 2. Take his seat, and see why a poet thought it worth recording.",
    aftermath:
      "That was the only legal play, and it leaves eight lone checkers. Even an emperor, says Agathias, could not escape the dice.",
    playOn: "Play on from here",
    open: "Open Zeno’s throw",
  },
};
