// @ts-check
/** Finds the calls of `words`, `term` and `phrase` in a source file. */
import { createRequire } from 'node:module';

const MAKERS = ['words', 'term', 'phrase'];
const THEIR_MODULES = /\/(engine|language|phrase)$/;

/**
 * @typedef {object} Call
 * @property {string} maker
 * @property {string | undefined} english Undefined unless every argument is written out.
 * @property {string} context The entry's msgctxt.
 * @property {string} also Further English spellings.
 * @property {string} label The name of the constant or property that holds it.
 * @property {number} start Where its arguments start in the source.
 * @property {number} end
 */

/**
 * @param {string} source
 * @param {string} file
 * @returns {Call[]}
 */
export function callsIn(source, file) {
  if (!MAKERS.some((maker) => source.includes(`${maker}(`))) return [];
  // It takes long to load, and jest has most files in its cache.
  /** @type {typeof import('typescript')} */
  const ts = createRequire(import.meta.url)('typescript');
  const tree = ts.createSourceFile(file, source, ts.ScriptTarget.Latest);
  /** @type {Map<string, string>} */
  const makers = new Map();
  /** @type {Call[]} */
  const calls = [];

  /** @param {import('typescript').Node | undefined} node */
  const literal = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

  /** @param {import('typescript').Node | undefined} node */
  function optionsOf(node) {
    if (!node) return {};
    if (!ts.isObjectLiteralExpression(node)) return undefined;
    const entries = node.properties.map((each) =>
      ts.isPropertyAssignment(each) ? [each.name.getText(tree), literal(each.initializer)] : [],
    );
    if (entries.some(([, value]) => value === undefined)) return undefined;
    return /** @type {{ context?: string, also?: string }} */ (Object.fromEntries(entries));
  }

  /**
   * @param {import('typescript').Node} node
   * @param {string} label
   */
  function visit(node, label) {
    if (ts.isImportDeclaration(node) && !THEIR_MODULES.test(literal(node.moduleSpecifier) ?? '')) {
      return;
    }
    if (ts.isImportSpecifier(node)) {
      const imported = (node.propertyName ?? node.name).text;
      if (MAKERS.includes(imported)) makers.set(node.name.text, imported);
    }
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const maker = makers.get(node.expression.text);
      if (maker) {
        const options = optionsOf(node.arguments[1]);
        // A term is also read, so it never shares an entry with a text that is only shown.
        const context = [maker === 'term' && maker, options?.context].filter(Boolean).join(': ');
        const english = options && literal(node.arguments[0]);
        const [start, end] = [node.arguments.pos, node.end - 1];
        calls.push({ maker, english, context, also: options?.also ?? '', label, start, end });
        return;
      }
    }
    const isNamed = ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node);
    const inner = isNamed ? node.name.getText(tree).replaceAll("'", '') : label;
    ts.forEachChild(node, (child) => visit(child, inner));
  }

  visit(tree, '');
  return calls;
}
