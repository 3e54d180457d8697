/** An add-on like src/main.ts, but for the rulebooks that it passes in. */
import { callWithJson } from '../../src/campaign/calls';
import { RULEBOOKS } from '../../src/rulebooks';
import { google } from '../../src/sheets/platform';
import { screen } from '../../src/sheets/screen';
import { withAddedColumns } from './added-columns';

export function turnwrightCall(json) {
  return callWithJson({ platform: google(RULEBOOKS.map(withAddedColumns)), screen }, json);
}
