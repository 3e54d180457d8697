import { runInNewContext } from 'node:vm';
import type { Rulebook } from '../../src/engine/rulebook';
import type { Formula, Parameter } from '../../src/engine/rulebook/formula';

/** What src/main.ts exports, besides plain functions. */
interface Entry {
  readonly pages?: Readonly<Record<string, unknown>>;
  readonly menuCommands?: Readonly<Record<string, unknown>>;
}

const TYPES = {
  name: 'string',
  prose: 'string',
  number: 'number',
  whole: 'number',
  percent: 'number',
  checkbox: 'boolean',
} as const;

/**
 * Google sees only top-level function declarations, so each entry point gets one that forwards to
 * the bundle. They are found by loading it with no services, which also proves that it calls none.
 */
export function stubsFor(bundle: string, global: string, rulebooks: readonly Rulebook[]): string {
  const main = `${global}.main()`;
  const entry = runInNewContext(`${bundle};${main}`) as Entry;
  const { pages = {}, menuCommands = {}, ...functions } = entry;
  const stubs = [
    ...Object.entries(functions).map(([name, value]) => {
      if (typeof value !== 'function') throw new Error(`The entry's ${name} is not a function`);
      return { name, code: forward(name, '...args', `${main}.${name}(...args)`) };
    }),
    ...Object.entries({ pages, menuCommands }).flatMap(([group, handlers]) =>
      Object.keys(handlers).map((name) => ({
        name,
        code: forward(name, '', `${main}.${group}.${name}()`),
      })),
    ),
    ...rulebooks.flatMap(({ id, presentation }) =>
      presentation.formulas.map((formula) => ({
        name: formula.name,
        code: formulaStub(formula, `${global}.formula('${id}', '${formula.name}', [...arguments])`),
      })),
    ),
  ];
  checkNames(stubs.map(({ name }) => name));
  return stubs.map(({ code }) => code).join('\n');
}

function forward(name: string, parameters: string, call: string): string {
  return `function ${name}(${parameters}) {\n  return ${call};\n}\n`;
}

/** The formula helper needs named parameters, directly under a comment with `@customfunction`. */
function formulaStub({ name, about, parameters, example }: Formula, call: string): string {
  const comment = [
    `${about} For example: =${name}(${example})`,
    '',
    ...Object.entries(parameters).map(([called, parameter]) => parameterLine(called, parameter)),
    '@param {range} tabs Optional. House rules or a content tab, with its header row, to use instead of the printed rules.',
    '@customfunction',
  ];
  const lines = comment.map((line) => ` * ${line.replaceAll('*/', '* /')}`.trimEnd());
  const names = [...Object.keys(parameters), 'tabs'].join(', ');
  return `/**\n${lines.join('\n')}\n */\n${forward(name, names, call)}`;
}

/** The helper ignores JSDoc's brackets, so an optional parameter says so in words. */
function parameterLine(name: string, { kind, about }: Parameter): string {
  const optional = kind.blank === undefined ? '' : 'Optional. ';
  return `@param {${TYPES[kind.looks]}} ${name} ${optional}${about}`;
}

/** Google ignores case in a formula's name, and hides a name that ends in an underscore. */
function checkNames(names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (!/^[a-z]\w*(?<!_)$/i.test(name)) throw new Error(`Google cannot call "${name}"`);
    if (seen.has(name.toLowerCase())) throw new Error(`Two entry points are named ${name}`);
    seen.add(name.toLowerCase());
  }
}
