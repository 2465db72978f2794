import { recall, remember } from "../../app/storage";
import { LESSONS, type Lesson } from "./lessons";

const KEY = "lesson.1";

/** The lesson to come back to. With none, the course begins again. */
export const keepPlace = (lesson: Lesson | undefined) => remember(KEY, lesson?.name ?? null);

/** The lesson of that name, or else the one where the learner left off. */
export const findLesson = (name = recall<string>(KEY)) =>
  LESSONS.find((lesson) => lesson.name === name) ?? LESSONS[0];
