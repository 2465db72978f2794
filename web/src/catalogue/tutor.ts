export default {
  tutor: "Tutor",
  help: "Stops you at a blunder and says why. The match stays out of your progress.",
  looking: "The tutor is looking…",
  title: "That would be a blunder",
  yours: "Your choice",
  cost: (played: string, loss: number) => `${played} costs ${loss.toFixed(3)} in equity.`,
  tryAgain: "Try again",
  goOn: "Play it anyway",
  unavailable: (why: string) => `The tutor could not look at that. ${why}`,
};
