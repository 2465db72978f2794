import type { Wordings } from "../api";

const PLACES: Record<string, string> = {
  0: "to move there",
  "-1": "on the bar",
  "-2": "in reserve",
};

/** Why the rules refuse a move. A code that is not here is shown in the server's words. */
export const refusals: Wordings = {
  no_checker: ({ origin }) =>
    `You have no checker ${PLACES[String(origin)] ?? `on your ${origin}-point`}.`,
  enter_first: () => "Enter from the bar first.",
  blocked: ({ target }) => `Your ${target}-point is blocked.`,
  pinned: ({ origin }) => `Your checker on the ${origin}-point is pinned.`,
  pinned_at_home: () => "You cannot bear off while one of your checkers is pinned.",
  not_home: () => "Bring all your checkers home before you bear off.",
  higher_checker: ({ die, origin }) =>
    `The ${die} cannot bear off from the ${origin}-point while you have a checker on a higher point.`,
  backwards: () => "Checkers only move forwards, towards your home.",
  wrong_distance: ({ pips, dice }) => `That is a move of ${pips}, and you have ${dice} to play.`,
  no_dice_left: () => "You have played all your dice.",
  play_both: () => "You can play both dice, so you must.",
  play_higher: () => "You cannot play every die, so play the higher.",
  cannot_make_point: ({ point }) => `These dice do not bring two checkers to your ${point}-point.`,
  cannot_bear_off: () => "These dice do not bear a checker off.",
  out_of_turn: () => "It is not your turn.",
  stale_action: () => "The match has moved on. Look at the board, and try again.",
};
