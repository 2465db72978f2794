// These come before the features, whose own styles must be able to override them.
import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./app/app.css";
import { render } from "preact";
import { App } from "./app/App";
import { discovered } from "./app/discover";
import { features } from "./app/registry";
import { startSession } from "./app/session";

features.push(...discovered);
startSession();
render(<App />, document.getElementById("app") ?? document.body);
