// Looks up each built-in that a project uses in MDN's data. ESLint's plugin
// cannot see a method of an instance, whose type only TypeScript knows.
// Usage: node check-members.mjs TSCONFIG...

import { relative } from "node:path";
import ts from "typescript";
import { data, lacking } from "./support.mjs";

// A handler that is never called does no harm.
const harmless = ["onmessageerror"];

/** The data's entry for a TypeScript interface, such as ObjectConstructor or Uint8Array. */
function entryOf(typeName) {
  const name = typeName.replace(/^Readonly|Constructor$/g, "").replace(/^\w+\d+Array$/, "TypedArray").replace(/^\w*Iterator\w*$/, "Iterator");
  const { builtins } = data.javascript;
  return { ...data.webassembly.api[name], ...builtins.Intl[name], ...builtins[name], ...data.api[name], ...(name === "WebAssembly" && data.webassembly.api) };
}

/** The data lists a mixin's members under each interface that has them, so the bases count too. */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  return [type.symbol?.name ?? "", ...((type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf)];
}

function featureOf(identifier, program) {
  const checker = program.getTypeChecker();
  const { parent, text } = identifier;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === identifier;
  const isUnpacked = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === identifier;
  const owner = (isMember || isUnpacked) && checker.getApparentType(checker.getTypeAtLocation(isMember ? parent.expression : parent.parent).getNonNullableType());
  const symbol = isUnpacked ? owner.getProperty(text) : checker.getSymbolAtLocation(identifier);
  if (!symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()))) return undefined;

  const isStatic = isMember && ts.isIdentifier(parent.expression) && /^[A-Z]/.test(parent.expression.text);
  const owners = owner ? [isStatic ? parent.expression.text : "", ...namesOf(owner)] : ["Window"];
  const candidates = owners.map(entryOf).flatMap((entry) => [isStatic && entry[`${text}_static`], entry[text], entry[`${text.slice(2)}_event`]]);
  return [...candidates, data.api[text], data.javascript.builtins[text]].find(Boolean);
}

/** A call written as a.b?.() has a fallback. */
const isOptionalCall = ({ parent }) => ts.isCallExpression(parent.parent) && parent.parent.expression === parent && parent.parent.questionDotToken;

function check(node, program) {
  const missing = ts.isIdentifier(node) && !isOptionalCall(node) && !harmless.includes(node.text) ? lacking(featureOf(node, program)) : [];
  if (missing.length) {
    const file = node.getSourceFile();
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    console.error(`${relative(".", file.fileName)}:${line}: ${node.text} is not supported in ${missing.join(", ")}`);
    process.exitCode = 1;
  }
  ts.forEachChild(node, (child) => check(child, program));
}

for (const project of process.argv.slice(2)) {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(project, {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  program.getTypeChecker(); // gives each node its parent
  for (const name of fileNames.filter((name) => name.endsWith(".js"))) check(program.getSourceFile(name), program);
}
