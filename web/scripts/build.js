// Bundles the client into the folder given, or into the package's own.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { BUNDLING } from "./bundle.js";

const web = BUNDLING.absWorkingDir;
const folder = resolve(process.argv[2] ?? join(web, "../src/hitcells/server/static"));
const BUNDLED = ["preact", "@preact/signals", "@preact/signals-core"];

const { metafile } = await build({
  ...BUNDLING,
  outdir: join(folder, "assets"),
  banner: { js: "/*! Licences of the bundled libraries: licences.txt */" },
  metafile: true,
}).catch(() => process.exit(1));

function address(entry) {
  const [path] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  return `/assets/${basename(path)}`;
}

async function notice(name) {
  return `${name}\n\n${await readFile(join(web, "node_modules", name, "LICENSE"), "utf8")}`;
}

const page = (await readFile(join(web, "src/index.html"), "utf8"))
  .replace("{script}", address("src/main.tsx"))
  .replace("{styles}", address("src/styles/main.css"));

await writeFile(join(folder, "assets/licences.txt"), (await Promise.all(BUNDLED.map(notice))).join("\n\n"));
await copyFile(join(web, "src/favicon.svg"), join(folder, "assets/favicon.svg"));
await writeFile(join(folder, "index.html"), page);
