import { defineConfig } from "vitest/config";
import { printedBy } from "./scripts/python.mjs";

export default defineConfig({
  test: {
    dir: "tests",
    environment: "happy-dom",
    unstubGlobals: true,
    provide: { worded: JSON.parse(printedBy("tests.worded")) },
  },
});
