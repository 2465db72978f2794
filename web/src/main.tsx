import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./app/app.css";
import { render } from "preact";
import { App } from "./app/App";
import type { Feature } from "./app/feature";
import { features } from "./app/registry";
import { startSession } from "./app/session";

const found = import.meta.glob<Feature>("./features/*/index.{ts,tsx}", {
  eager: true,
  import: "default",
});
features.push(...Object.values(found));

startSession();
render(<App />, document.getElementById("app") ?? document.body);
