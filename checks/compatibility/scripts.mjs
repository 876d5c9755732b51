// Finds the uses in scripts that nothing guards. A guard is a test in the same function, or the same top-level
// statement: `"name" in object` for a member or a global, and `CSS.supports` for a selector. Syntax has no guard.
import path from "node:path";
import { featuresTestedBy } from "./css-features.mjs";
import { APIFinder } from "./js-apis.mjs";
import { syntaxFeaturesOf } from "./js-syntax.mjs";
import { ts } from "./libraries.mjs";

const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"],
  types: [],
};

export class Scripts {
  /** @param {string[]} files */
  constructor(files) {
    this.program = ts.createProgram(files, OPTIONS);
    this.apis = new APIFinder(this.program);
  }

  /**
   * The files that a browser loads because this one imports them.
   * @param {string} file
   */
  importsOf(file) {
    const { importedFiles } = ts.preProcessFile(this.program.getSourceFile(file).text);
    return importedFiles.map(({ fileName }) => path.resolve(path.dirname(file), fileName));
  }

  /**
   * @param {string} file
   * @returns {import("./features.mjs").Use[]}
   */
  usesIn(file) {
    const source = this.program.getSourceFile(file);
    const uses = [];
    for (const node of descendantsOf(source)) {
      const apis = this.apis.featuresOf(node).filter((feature) => !isGuarded(node, feature));
      const start = (node.name ?? node).getStart();
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      uses.push(...[...syntaxFeaturesOf(node), ...apis].map((feature) => ({ feature, line })));
    }
    return uses;
  }
}

function descendantsOf(root) {
  const nodes = [];
  function visit(node) {
    nodes.push(node);
    ts.forEachChild(node, visit);
  }
  ts.forEachChild(root, visit);
  return nodes;
}

/** The names in a chain such as `navigator.wakeLock.request`. A test for one of them covers those after it. */
function namesInChain(node) {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isPropertyAccessExpression(node)) return [...namesInChain(node.expression), node.name.text];
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return namesInChain(node.expression);
  return [];
}

function isGuarded(node, feature) {
  const names = namesInChain(node);
  const scope = ts.findAncestor(node, (ancestor) => ts.isSourceFile(ancestor.parent) || ts.isClassElement(ancestor));
  const earlier = descendantsOf(scope).filter((other) => other.end <= node.pos);
  return earlier.some((other) => testsForName(other, names) || testsForStyle(other, feature));
}

function testsForName(node, names) {
  const isIn = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword;
  return isIn && ts.isStringLiteral(node.left) && names.includes(node.left.text);
}

function testsForStyle(node, feature) {
  if (!ts.isCallExpression(node) || node.expression.getText() !== "CSS.supports") return false;
  const [condition] = node.arguments;
  return ts.isStringLiteral(condition) && featuresTestedBy(condition.text).includes(feature);
}
