// Generates the API's types, the rule book's terms and a sheet's defaults from the Python package.
// With --check, fails if they are stale.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import openapiTS, { astToString } from "openapi-typescript";

const TERMS = {
  abilityName: "ABILITIES",
  conditionName: "CONDITIONS",
  damageName: "DAMAGE_TYPES",
  injuryName: "INJURIES",
  potionName: "POTIONS",
  restName: "RESTS",
  skillName: "SKILLS",
  statusName: "STATUSES",
};
const PRINT_TERMS = `
import json, sys
from hitcells.text import terms
print(json.dumps({name: {key: t.spellings for key, t in getattr(terms, name).items()} for name in sys.argv[1:]}))`;
const PRINT_DEFAULTS = `
import json, msgspec
from hitcells.engine.model.lowering.sheets import USUAL_CELLS
from hitcells.engine.model.sheet import Sheet
usual = {field: getattr(Sheet(), field) for field in ("side", "level", "hit_die", "max_hp", "ac", "speed")}
print(json.dumps({"DEFAULTS": usual | {"cells": USUAL_CELLS}, "USUAL_SCORES": msgspec.structs.asdict(Sheet().abilities)}))`;
const HEADER = "// Made by `npm run types`. Do not edit.\n";

function python(...args) {
  return JSON.parse(execFileSync("uv", ["run", "python", ...args], { encoding: "utf8", maxBuffer: 1e8 }));
}

async function schema() {
  const { components } = python("-m", "hitcells.server.openapi");
  const document = { openapi: "3.1.0", info: { title: "", version: "" }, components };
  return astToString(await openapiTS(document, { defaultNonNullable: false, emptyObjectsUnknown: true }), {
    formatOptions: { removeComments: true },
  });
}

function terms() {
  const tables = python("-c", PRINT_TERMS, ...Object.values(TERMS));
  const declarations = Object.entries(TERMS).map(([name, table]) => {
    const entries = Object.entries(tables[table]).map(([key, words]) => `  "${key}": ${JSON.stringify(words)},\n`);
    return `export const ${name} = /* @__PURE__ */ glossary({\n${entries.join("")}});\n`;
  });
  return ['import { glossary } from "../core/language";\n', ...declarations].join("\n");
}

function defaults() {
  const declarations = Object.entries(python("-c", PRINT_DEFAULTS)).map(
    ([name, fields]) => `export const ${name} = ${JSON.stringify(fields, null, 2)};\n`,
  );
  return ["/** What the file format means by a field that is left out. */", ...declarations].join("\n");
}

for (const [path, make] of [
  ["src/words/terms.ts", terms],
  ["src/api/defaults.ts", defaults],
  ["src/api/schema.d.ts", schema],
]) {
  const file = new URL(`../${path}`, import.meta.url);
  const text = HEADER + (await make());
  if (!process.argv.includes("--check")) {
    await writeFile(file, text);
  } else if ((await readFile(file, "utf8")).replaceAll("\r\n", "\n") !== text) {
    console.error(`${path} is stale: run \`npm run types\`.`);
    process.exitCode = 1;
  }
}
