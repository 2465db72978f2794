import { BAR, OFF } from "../../board";
import type { LessonName } from "../../catalogue/learn";

/** The learner is White. */
export interface Lesson {
  name: LessonName;
  /** Each side in the library's text form. */
  position: [white: string, black: string];
  /** Without dice, the lesson is a question about the cube. */
  dice?: number[];
  /** A play that does what is asked, for "Show me". */
  answer?: [origin: number, target: number][];
  /** The least number of White's checkers that must end on each place. */
  goal?: Record<number, number>;
  hits?: boolean;
  /** The places to light. */
  lit?: number[];
  doubled?: boolean;
}

const START = "24x2,13x5,8x3,6x5";

export const LESSONS: Lesson[] = [
  {
    name: "direction",
    position: [START, START],
    dice: [6, 5],
    answer: [
      [24, 18],
      [18, 13],
    ],
    goal: { 13: 6 },
    lit: [13],
  },
  {
    name: "doubles",
    position: [START, START],
    dice: [6, 6],
    answer: [
      [24, 18],
      [24, 18],
      [13, 7],
      [13, 7],
    ],
    goal: { 18: 2, 7: 2 },
    lit: [18, 7],
  },
  {
    name: "points",
    position: [START, START],
    dice: [3, 1],
    answer: [
      [8, 5],
      [6, 5],
    ],
    goal: { 5: 2 },
    lit: [5],
  },
  {
    name: "blocked",
    position: [START, START],
    dice: [5, 3],
    answer: [
      [24, 21],
      [21, 16],
    ],
    goal: { 16: 1 },
    lit: [16],
  },
  {
    name: "hitting",
    position: [START, "24,16,13x5,8x3,6x5"],
    dice: [4, 2],
    answer: [
      [13, 9],
      [13, 11],
    ],
    hits: true,
    lit: [9],
  },
  {
    name: "entering",
    position: ["bar,24,13x5,8x3,6x5", "24x2,13x5,8x2,6x4,5x2"],
    dice: [6, 3],
    answer: [
      [BAR, 22],
      [22, 16],
    ],
    lit: [22],
  },
  {
    name: "home",
    position: ["9,6x4,5x3,4x3,3x2,2x2", "13,9,8x2,6x4,5x3,4x2,3x2"],
    dice: [4, 3],
    answer: [
      [9, 5],
      [3, OFF],
    ],
    goal: { [OFF]: 1 },
    lit: [OFF],
  },
  {
    name: "gammon",
    position: ["3,2", "10,8,6x4,5x3,4x3,3x3"],
    dice: [6, 5],
    answer: [
      [3, OFF],
      [2, OFF],
    ],
    lit: [OFF],
  },
  { name: "double", position: ["8,7,6x3,5x3,4x3,3x2,2x2", "9,8,7,6x4,5x3,4x2,3,2x2"] },
  { name: "take", position: ["1", "2x2"], doubled: true },
];
