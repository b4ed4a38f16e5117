// The oldest browsers that the client is for, and what MDN's tables say they lack.
import { createRequire } from "node:module";
import { TARGET } from "../bundle.js";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first browser of the target that lacks a feature, such as "safari 16.2", if the tables know of one. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  const found = Object.entries(TARGET).find(([browser, oldest]) => !has([support[browser]].flat(), oldest));
  return found?.join(" ");
}

function has(statements, oldest) {
  const by = (version) => typeof version === "string" && compare(version.replace("≤", ""), oldest) <= 0;
  return statements.some(
    (each) =>
      each &&
      by(each.version_added) &&
      !by(each.version_removed) &&
      !(each.flags || each.prefix || each.alternative_name),
  );
}

const { compare } = new Intl.Collator("en", { numeric: true });
