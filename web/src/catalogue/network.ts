export default {
  reconnecting: "Reconnecting…",
  forOwner: "Check that Barpoint is still running.",
  forGuest: "Check your connection.",
};
