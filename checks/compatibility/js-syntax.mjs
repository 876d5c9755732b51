// The features of JavaScript's syntax that a node of the tree uses. Those from before 2018 are in every browser.
import { ts } from "./libraries.mjs";

const { SyntaxKind } = ts;

const OPERATORS = new Map([
  [SyntaxKind.QuestionQuestionToken, "nullish_coalescing"],
  [SyntaxKind.QuestionQuestionEqualsToken, "logical_nullish_assignment"],
  [SyntaxKind.BarBarEqualsToken, "logical_or_assignment"],
  [SyntaxKind.AmpersandAmpersandEqualsToken, "logical_and_assignment"],
]);

const REGEXP_FLAGS = { d: "hasIndices", s: "dotAll", v: "unicodeSets" };

/** Each feature, below "javascript", with the test of a node for it. */
const TESTS = {
  "operators.optional_chaining": (node) => node.questionDotToken !== undefined,
  "operators.await.top_level": (node) => isAwait(node) && !ts.findAncestor(node, ts.isFunctionLike),
  "operators.import.options_parameter": (node) => isDynamicImport(node) && node.arguments.length > 1,
  "statements.import.import_attributes": (node) => ts.isImportAttributes(node),
  "statements.export.namespace": (node) => ts.isNamespaceExport(node),
  "statements.using": (node) => ts.isVariableDeclarationList(node) && (node.flags & ts.NodeFlags.Using) !== 0,
  "classes.public_class_fields": (node) => ts.isPropertyDeclaration(node) && !isPrivate(node),
  "classes.private_class_fields": (node) => ts.isPropertyDeclaration(node) && isPrivate(node),
  "classes.static_class_fields": (node) => ts.isPropertyDeclaration(node) && isStatic(node),
  "classes.private_class_methods": (node) => ts.isFunctionLike(node) && isPrivate(node),
  "classes.private_class_fields_in": (node) => ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left),
  "classes.static_initialization_blocks": (node) => ts.isClassStaticBlockDeclaration(node),
  "classes.decorators": (node) => ts.isDecorator(node),
  "grammar.numeric_separators": (node) => ts.isNumericLiteral(node) && node.getText().includes("_"),
  "builtins.BigInt": (node) => ts.isBigIntLiteral(node),
  "builtins.RegExp.lookbehind_assertion": (node) => ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text),
};

function isAwait(node) {
  return ts.isAwaitExpression(node) || node.awaitModifier !== undefined;
}

function isDynamicImport(node) {
  return ts.isCallExpression(node) && node.expression.kind === SyntaxKind.ImportKeyword;
}

function isPrivate(member) {
  return member.name !== undefined && ts.isPrivateIdentifier(member.name);
}

function isStatic(member) {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}

export function syntaxFeaturesOf(node) {
  const features = Object.keys(TESTS).filter((feature) => TESTS[feature](node));
  if (OPERATORS.has(node.kind)) features.push(`operators.${OPERATORS.get(node.kind)}`);
  if (ts.isRegularExpressionLiteral(node)) {
    const flags = node.text.slice(node.text.lastIndexOf("/") + 1);
    for (const [flag, name] of Object.entries(REGEXP_FLAGS)) {
      if (flags.includes(flag)) features.push(`builtins.RegExp.${name}`);
    }
  }
  return features.map((feature) => `javascript.${feature}`);
}
