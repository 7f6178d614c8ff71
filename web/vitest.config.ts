import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [icons({ compiler: "raw" })],
  test: {
    include: ["src/**/*.test.ts"],
    setupFiles: ["testing/browser.ts"],
    pool: "threads",
    mockReset: true,
    // It ends a hang, and is far above what a loaded machine needs.
    testTimeout: 60_000,
  },
});
