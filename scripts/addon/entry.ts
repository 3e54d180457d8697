import type { Rulebook } from '../../src/engine/rulebook';

/**
 * The bundle's entry. Google loads the whole file for every formula cell, so nothing runs until a
 * stub asks for it: esbuild defers a module that is reached only through `require`.
 */
export function entryFor(main: string, rulebooks: readonly Rulebook[]): string {
  const each = rulebooks.map(({ id }) => `${id}: () => require('./src/rulebooks/${id}').${id}`);
  return `
    export const main = () => require(${JSON.stringify(main)});
    const rulebooks = { ${each.join(', ')} };
    export function formula(id, name, args) {
      const rulebook = rulebooks[id]();
      const formula = rulebook.presentation.formulas.find((each) => each.name === name);
      const installed = () => require('./src/rulebooks').RULEBOOKS;
      return require('./src/campaign/formulas/evaluate').evaluate(rulebook, formula, args, installed);
    }`;
}
