import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import * as v from 'valibot';
import { compileSchema, SCHEMA_FILE, type ApiSchema } from './api/schema';
import type { ScriptContext } from './context';

const advancedService = v.object({
  userSymbol: v.string(),
  serviceId: v.string(),
  version: v.string(),
});

const manifestSchema = v.object({
  runtimeVersion: v.literal('V8'),
  oauthScopes: v.optional(v.array(v.string())),
  dependencies: v.optional(
    v.object({ enabledAdvancedServices: v.optional(v.array(advancedService)) }),
  ),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;

/** Compiled once, and shared by any number of hosts. */
export interface Addon {
  readonly script: Script;
  readonly manifest: Manifest;
  readonly schema: ApiSchema;
  /** The functions that a cell may call. */
  readonly formulaNames: readonly string[];
  /**
   * For tests: contexts that executions have finished with, and that later ones may take over.
   * Without it, each execution loads the add-on afresh, as on Google.
   */
  readonly spareContexts?: ScriptContext[];
}

/** Reads what `npm run build` has written under the project's root. */
export function loadAddon(root: string): Addon {
  const read = (file: string) => {
    const path = join(root, file);
    if (!existsSync(path)) throw new Error(`${path} is missing. Run "npm run build" first.`);
    return readFileSync(path, 'utf8');
  };
  const manifest: unknown = JSON.parse(read('dist/appsscript.json'));
  return compileAddon(read('dist/Code.js'), manifest, compileSchema(read(SCHEMA_FILE)));
}

export function compileAddon(code: string, manifest: unknown, schema: ApiSchema): Addon {
  const parsed = v.safeParse(manifestSchema, manifest);
  if (!parsed.success) throw new Error(`appsscript.json is wrong.\n${v.summarize(parsed.issues)}`);
  const formulaNames = code.match(/(?<=@customfunction\n \*\/\nfunction )\w+/g) ?? [];
  const script = new Script(code, { filename: 'Code.js' });
  return { script, manifest: parsed.output, schema, formulaNames };
}
