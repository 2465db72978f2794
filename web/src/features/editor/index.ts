import type { Feature } from "../../app/feature";
import text from "../../catalogue/editor";
import { EditorPage } from "./EditorPage";
import "./editor.css";

export default {
  routes: [{ path: "/editor", page: EditorPage }],
  nav: [{ label: text.nav, path: "/editor", order: 60 }],
} satisfies Feature;
