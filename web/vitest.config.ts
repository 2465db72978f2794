import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { dir: "tests", environment: "happy-dom", unstubGlobals: true },
});
