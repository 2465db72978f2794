import { plural } from "./common";

export default {
  title: "Are the dice fair?",
  checking: "Checking the dice…",
  passed: "The dice check out",
  consistent: "The dice fit the server’s secret",
  failed: "The dice do not check out",
  before:
    "Every roll of this match follows from a secret that the server fixed before it began, and from a seed that each player’s browser then added. So nobody could choose the rolls, or fit them to a position.",
  later:
    "The secret is shown when the match is over, and this page then works out every roll again.",
  limit:
    "This does not prove that nobody looked ahead: whoever runs the server can read its secrets.",
  independent: "To check without trusting this page, download the match as JSON and run",
  command: (options: string) => `barpoint verify FILE ${options}`.trim(),
  commitment: "The server’s commitment",
  secret: "The server’s secret",
  seed: "Your seed",
  seedOf: (name: string) => `${name}’s seed`,

  secretFits: "The secret is the one that the server committed to.",
  secretDiffers: "The secret is not the one that the server committed to.",
  noCommitment:
    "This browser did not see the commitment before the match ended, so it cannot vouch that the secret was fixed beforehand.",
  otherSeed: "Your seed came from another device, which is where it can be checked.",
  seedUsed: "The seed that this browser chose was used.",
  seedDiffers: "The seed that this browser chose was not used.",
  noSeed: "This browser gave no seed, so the check is strongest where the match was begun.",
  rollsFollow: (count: number) =>
    `Every roll follows from the secret and the seeds: ${plural(count, "roll")} checked.`,
  rollDiffers: (number: number, shown: string, derived: string) =>
    `Roll ${number} was ${shown}, but the secret and seeds give ${derived}.`,
  recordDiffers: "The match’s record holds other rolls than this browser was shown.",
};
