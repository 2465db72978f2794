export default {
  you: "You",
  yourName: "Your name",
  nameHelp: "Your opponents see it. No password or mail is needed.",
  save: "Save",
  saved: "Your name is saved.",
  copy: "Copy",
  qrCode: (what: string) => `${what}, as a QR code`,

  welcome: "Welcome to the club",
  join: "Join",
  haveSecret: "I already play here, on another device",
  secretLabel: "Your personal link",
  secretHelp: "On that device, press the person at the top of the page, then “Show my link”.",
  signIn: "Continue",
  notASecret: "That is not a personal link: copy the whole of it.",

  carry: "Play on another device",
  carryHelp:
    "Your matches belong to a secret that this browser keeps. Open your link on another device to be the same player there, and keep a copy in case this browser forgets.",
  showLink: "Show my link",
  keepPrivate: "Whoever has this link is you. Keep it to yourself.",
  keepPrivateOwner: "Whoever has this link owns this server. Keep it to yourself.",
  switchTitle: "Change player?",
  switchHelp: (name: string) =>
    `This browser plays as ${name}. Without ${name}’s personal link, you cannot change back.`,
  switchAction: "Change player",
  signedIn: (name: string) => `You play as ${name}.`,
  signOut: "Sign out",
  confirmSignOut: {
    title: "Sign out of this browser?",
    body: "Only your personal link brings your matches back.",
    action: "Sign out",
    danger: true,
  },
};
