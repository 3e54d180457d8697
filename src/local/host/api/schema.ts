import { compileFunction } from 'node:vm';
import type { ValidateFunction } from 'ajv';

/** Written by scripts/build-schema.ts, under the project's root. */
export const SCHEMA_FILE = 'build/sheets-schema.cjs';

/** The fields of each type of the API, each with the name of its own type, or null for a scalar. */
export type Shapes = Readonly<Record<string, Readonly<Record<string, string | null>>>>;

export interface ApiSchema {
  readonly validateBatch: ValidateFunction<gapi.client.sheets.BatchUpdateSpreadsheetRequest>;
  readonly shapes: Shapes;
}

/** Not `require`, which bundlers and test runners would try to transform. */
export function compileSchema(code: string): ApiSchema {
  const exports = {};
  Reflect.apply(compileFunction(code, ['exports'], { filename: SCHEMA_FILE }), null, [exports]);
  return exports as ApiSchema;
}
