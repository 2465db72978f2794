import type { Feature, PageProps } from "../../app/feature";
import text from "../../catalogue/learn";
import { useTitle } from "../../ui";
import { LessonPage } from "./Lesson";
import { LESSONS } from "./lessons";
import "./learn.css";

function Learn({ params }: PageProps) {
  useTitle(text.title);
  const lesson = LESSONS.find(({ name }) => name === params.name) ?? LESSONS[0];
  return lesson && <LessonPage lesson={lesson} />;
}

export default {
  routes: [
    { path: "/learn", page: Learn, bare: true },
    { path: "/learn/:name", page: Learn, bare: true },
  ],
  nav: [{ label: text.nav, path: "/learn", order: 80 }],
} satisfies Feature;
