// Fails if the client uses what a browser of its target lacks. It first proves on `too-new.*` that it would notice.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import ts from "typescript";
import { BUNDLING } from "../bundle.js";
import { lackedByScripts } from "./builtins.js";
import { lackedByStyles } from "./css.js";

const EXCUSED = [
  // Asked for before they are used.
  /^(Document|Element)\.\w*fullscreen/i,
  /^(Navigator\.(vibrate|userActivation)|UserActivation\.)/,
  // A touch screen has no use for them.
  /^(cursor|resize)\b/,
  // Each engine takes its own.
  /^::-(webkit|moz)-progress/,
  // Only polish is lost without them.
  /^(scrollbar-color|@page|break-after: avoid)$/,
];

const sample = (kind) => `scripts/target/too-new.${kind}`;
const { fileNames, options } = ts.parseJsonConfigFileContent(
  JSON.parse(await readFile("tsconfig.json", "utf8")),
  ts.sys,
  ".",
);
const { outputFiles } = await build({ ...BUNDLING, outdir: "unwritten", write: false });
const styles = outputFiles.filter(({ path }) => path.endsWith(".css")).flatMap(({ text }) => lackedByStyles(text));
// With the newest types, as a dependency's own could bring them in at any time.
const scripts = lackedByScripts([...fileNames, sample("ts")], { ...options, lib: ["lib.esnext.full.d.ts"] });

const faults = [...scripts, ...styles]
  .filter(({ name, place }) => !EXCUSED.some((excuse) => excuse.test(name)) && !place.includes("too-new"))
  .map(({ name, browser, place }) => `${place}: ${browser} lacks ${name}`);

async function lines(kind) {
  return (await readFile(sample(kind), "utf8")).trim().split(/\r?\n/).slice(1);
}
for (const [index, line] of (await lines("ts")).entries()) {
  const { target, logOverride } = BUNDLING;
  const refused = await transform(line, { target, logOverride, logLevel: "silent" }).then(
    () => false,
    () => true,
  );
  const noticed = scripts.some(({ place }) => place.endsWith(`too-new.ts:${index + 2}`));
  if (!refused && !noticed) faults.push(`The check has missed: ${line}`);
}
for (const line of await lines("css"))
  if (lackedByStyles(line).length === 0) faults.push(`The check has missed: ${line}`);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
