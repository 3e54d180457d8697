import { readFileSync } from 'node:fs';
import { createContext, runInContext } from 'node:vm';

export const builtCode = () => readFileSync('dist/Code.js', 'utf8');

/** The globals after loading the code with no service at all, which is what a formula may use. */
export function loaded(code = builtCode()) {
  const context = createContext();
  runInContext(code, context);
  return context;
}

let addon;

/** What a cell with this formula shows. A refusal is thrown. */
export function cell(name, ...args) {
  addon ??= loaded();
  const result = addon[name](...args);
  // Arrays from the bundle's context are not this context's arrays.
  return Array.isArray(result) ? Array.from(result, (row) => [...row]) : result;
}

/** The paragraphs of the message with which a formula refuses: one for each language. */
export function refusal(name, ...args) {
  try {
    cell(name, ...args);
  } catch (error) {
    return error.message.split('\n\n');
  }
  throw new Error(`${name} did not refuse`);
}
