// How the client is bundled, and for which browsers. `target/check.js` holds it to them.
import { fileURLToPath } from "node:url";

/** The oldest of each, by MDN's names. The README states them too. */
export const TARGET = { chrome: "111", chrome_android: "111", firefox: "121", safari: "16", safari_ios: "16" };

export const BUNDLING = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  entryPoints: ["src/main.tsx", "src/styles/main.css"],
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: [`chrome${TARGET.chrome}`, `firefox${TARGET.firefox}`, `safari${TARGET.safari}`, `ios${TARGET.safari_ios}`],
  // Left alone, esbuild hides a pattern that is too new in `new RegExp`, which fails only when it is reached.
  logOverride: { "unsupported-regexp": "error" },
  // It counts `\p{L}` as supported only where the Unicode tables are the very newest.
  supported: { "regexp-unicode-property-escapes": true },
  logLevel: "warning",
};
