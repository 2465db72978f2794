import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../src/barpoint/server/static",
    emptyOutDir: true,
    // The server's content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    modulePreload: false,
    rollupOptions: {
      // The bundle is committed, so stable names keep its diffs small.
      output: {
        entryFileNames: "assets/barpoint.js",
        chunkFileNames: "assets/[name].js",
        assetFileNames: "assets/[name][extname]",
      },
    },
  },
});
