/** What the rulebooks add to the command line. The build lists it, so help need not load the add-on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rulebook } from '../../engine/rulebook';

/** Written by scripts/build.ts, under the project's root. */
export const DECLARED_FILE = 'build/declared.json';

export type Declared = ReturnType<typeof declaredBy>;

export function declaredBy(rulebooks: readonly Rulebook[]) {
  return {
    commands: rulebooks.flatMap(({ id: rulebook, rules }) =>
      (rules.menuCommands ?? []).flatMap(({ id, commandLine }) =>
        commandLine ? [{ rulebook, id, ...commandLine }] : [],
      ),
    ),
    presets: rulebooks.flatMap(({ name, setup }) =>
      (setup.presets ?? []).map(({ id }) => ({ id, game: name.en })),
    ),
  };
}

export function readDeclared(root: string): Declared {
  return JSON.parse(readFileSync(join(root, DECLARED_FILE), 'utf8')) as Declared;
}
