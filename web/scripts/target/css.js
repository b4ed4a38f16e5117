// What the bundled styles ask of a browser.
import { generate, parse, walk } from "css-tree";
import { lacking, tables } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = tables.css;

/** Every function and unit, wherever the tables keep it. Units go by families, such as `dvh` among the dynamic. */
const TYPES = new Map();
(function gather(branch) {
  for (const [name, feature] of Object.entries(branch)) if (!TYPES.has(name)) TYPES.set(name, feature);
  for (const [name, feature] of Object.entries(branch)) if (name !== "__compat") gather(feature);
})(types);
const FAMILIES = { d: "dynamic", l: "large", s: "small" };

function unit(name) {
  const family = /^([dls])v(h|w|i|b|min|max)$/.exec(name)?.[1];
  if (family) return types.length[`viewport_percentage_units_${FAMILIES[family]}`];
  return name.startsWith("cq") ? types.length.container_query_length_units : types.length[name];
}

/** The name and the tables' entry of whatever a node uses. */
function used(node, { declaration }) {
  switch (node.type) {
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [`${declaration?.property}: ${node.name}`, properties[declaration?.property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, properties[declaration?.property]?.[node.name] ?? TYPES.get(node.name)];
    case "Dimension":
      return [node.unit, unit(node.unit)];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [generate({ ...node, children: null }), selectors[node.name]];
    case "NestingSelector":
      return ["&", selectors.nesting];
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [`@media (${node.name})`, atRules.media[node.name.replace(/^m(in|ax)-/, "")]];
    case "FeatureRange":
      return ["@media with < or >", atRules.media.range_syntax];
    default:
      return [];
  }
}

/** A property that esbuild has given a prefixed twin is taken care of. */
function hasTwin({ declaration, block }, node) {
  const name = (declaration ?? node).property;
  return block?.children.some(({ property }) => property === `-webkit-${name}`);
}

export function lackedByStyles(text) {
  const found = new Map();
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const [name, feature] = used(node, this);
    const browser = lacking(feature);
    if (browser && !hasTwin(this, node)) found.set(name, { name, browser, place: "the styles" });
  });
  return [...found.values()];
}
