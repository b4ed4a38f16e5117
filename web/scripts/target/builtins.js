// What the source asks of a browser's built-ins. The compiler says whose `at` or `union` each one is.
import { relative } from "node:path";
import ts from "typescript";
import { lacking, tables } from "./support.js";

const { builtins, regular_expressions: patterns } = tables.javascript;

/** esbuild reads a literal pattern, but not one that is put together from text. */
const IN_PATTERNS = [
  ["a lookbehind", /\(\?<[=!]/, patterns.lookbehind_assertion],
  ["a modifier in a pattern", /\(\?(?:[ims]+|[ims]*-[ims]+):/, patterns.modifier],
];
const OWNERS = { ReadonlyArray: "Array", ReadonlySet: "Set", ReadonlyMap: "Map", IteratorObject: "Iterator" };

function entryOf(name) {
  const plain = OWNERS[name] ?? name.replace(/Constructor$/, "");
  return builtins[plain] ?? builtins.Intl[plain] ?? tables.api[plain];
}

/** The DOM's types mix members in from interfaces that the tables do not have, so the bearer's ancestry is tried too. */
function ancestry(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => ancestry(checker, part));
  const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
  return [type.symbol?.name ?? "", ...bases.flatMap((base) => ancestry(checker, base))];
}

function builtIn(program, node) {
  const checker = program.getTypeChecker();
  const { parent, text } = node;
  const isOption =
    (ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent)) && parent.name === node;
  if (isOption || ts.isTypeReferenceNode(parent)) return undefined;
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  const declared = declarations.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declared) return undefined;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return [text, entryOf(text) ?? tables.api.Window[text]];
  }
  const bearer = parent.expression;
  const owners = [
    declared.parent.name?.text ?? "",
    bearer.getText(),
    ...ancestry(checker, checker.getTypeAtLocation(bearer)),
  ];
  for (const owner of owners) {
    const entry = entryOf(owner);
    const member = entry?.[text] ?? entry?.[`${text}_static`];
    if (member) return [`${owner}.${text}`, member];
  }
  return [text, owners.includes("Window") ? entryOf(text) : undefined];
}

export function lackedByScripts(files, options) {
  const program = ts.createProgram(files, options);
  const found = [];
  function visit(node) {
    const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node);
    const uses = isText
      ? IN_PATTERNS.filter(([, sign]) => sign.test(node.text)).map(([name, , feature]) => [name, feature])
      : [(ts.isIdentifier(node) && builtIn(program, node)) || []];
    for (const [name, feature] of uses) {
      const browser = lacking(feature);
      if (!browser) continue;
      const file = node.getSourceFile();
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      found.push({ name, browser, place: `${relative(".", file.fileName)}:${line + 1}` });
    }
    ts.forEachChild(node, visit);
  }
  program.getTypeChecker();
  for (const file of files.filter((name) => !name.endsWith(".d.ts"))) visit(program.getSourceFile(file));
  return found;
}
