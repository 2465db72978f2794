/** The board's materials. Colours are attributes, not CSS, so that a saved picture keeps them. */

export interface Finish {
  wood: [light: string, dark: string];
  grain: string;
  field: [middle: string, edge: string];
  points: [odd: string, even: string];
  inlay: string;
  numbers: string;
  /** Marks drawn on the field: rings, the line of travel. */
  mark: string;
}

export const FINISHES = {
  baize: {
    wood: ["#6a452c", "#4a2e1c"],
    grain: "#24130a",
    field: ["#3a7261", "#265446"],
    points: ["#d3bf94", "#9f452f"],
    inlay: "#d8b773",
    numbers: "#efdfbd",
    mark: "#ffe08a",
  },
  maple: {
    wood: ["#5f3a25", "#40261a"],
    grain: "#1d0f08",
    field: ["#dcbf8e", "#c7a46d"],
    points: ["#9c4a2d", "#5d4a38"],
    inlay: "#ecd5a4",
    numbers: "#efdfbd",
    mark: "#0b5fb0",
  },
  slate: {
    wood: ["#4a4f57", "#33373d"],
    grain: "#0c0d10",
    field: ["#5d7286", "#44576a"],
    points: ["#c5ccd0", "#c08a45"],
    inlay: "#aab4bd",
    numbers: "#d5dbe0",
    mark: "#ffe9a8",
  },
} satisfies Record<string, Finish>;

export type FinishName = keyof typeof FINISHES;

/** The two sides differ in lightness alone, which every kind of colour vision tells apart. */
export const STONES = [
  { light: "#fffdf6", body: "#f1e8d2", shade: "#cdbf9f", rim: "#8f8163", ink: "#2b251c" },
  { light: "#565a62", body: "#26282d", shade: "#111215", rim: "#050506", ink: "#f3ecdb" },
] as const;

/** Blue against orange, from the Okabe and Ito palette for colour-blind readers. */
export const TONES = { best: "#56b4e9", played: "#f0a01e", plain: "#fff6dc" } as const;

export type Tone = keyof typeof TONES;

export const FONT = "Inter, system-ui, sans-serif";
