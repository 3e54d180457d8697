/** spreadsheets.batchUpdate */
import { GoogleError, notModelled } from '../errors';
import { checkTabs } from '../file/limits';
import { draftOf, type Spreadsheet } from '../file/state';
import { checkKeys } from './mask';
import { cellRequests } from './requests/cells';
import { chartRequests } from './requests/charts';
import { dimensionRequests } from './requests/dimensions';
import type { BatchDraft, RequestHandlers, Requests } from './requests/handler';
import { protectionRequests } from './requests/protections';
import { sheetRequests } from './requests/sheets';
import type { ApiSchema } from './schema';

const HANDLERS: RequestHandlers = {
  ...sheetRequests,
  ...dimensionRequests,
  ...cellRequests,
  ...chartRequests,
  ...protectionRequests,
};

/** Leaves `file` as it was, so a batch that fails has changed nothing. */
export function batchUpdate(file: Spreadsheet, body: unknown, schema: ApiSchema, account?: string) {
  const { validateBatch, shapes } = schema;
  if (!validateBatch(body)) {
    const causes = (validateBatch.errors ?? []).map(
      ({ instancePath, message = '', params }) =>
        `body${instancePath} ${message} ${JSON.stringify(params)}`,
    );
    throw new GoogleError(`Invalid JSON payload received. ${causes.join('; ')}`);
  }
  checkKeys(body, ['requests'], 'body');
  if (!body.requests?.length) throw new GoogleError('Must specify at least one request.');

  const draft = { file: draftOf(file), deleted: new Set<number>(), shapes, account };
  const replies = body.requests.map((request, at) => {
    const [kind, ...others] = Object.keys(request) as (keyof Requests)[];
    if (!kind || others.length > 0) {
      throw new GoogleError(`Invalid requests[${at}]: a request must be of exactly one kind.`);
    }
    try {
      return apply(draft, kind, (request as Requests)[kind]) ?? {};
    } catch (error) {
      if (!(error instanceof GoogleError)) throw error;
      throw new GoogleError(`Invalid requests[${at}].${kind}: ${error.message}`);
    }
  });
  return { updated: draft.file, replies };
}

function apply<Kind extends keyof Requests>(
  draft: BatchDraft,
  kind: Kind,
  request: Requests[Kind],
) {
  const handler = HANDLERS[kind];
  if (!handler) throw notModelled(`the request ${kind}`);
  const before = draft.file.sheets.map((sheet) => sheet.properties);
  const reply = handler(request, draft);
  const { sheets } = draft.file;
  // Most requests change only cells, and a batch may have thousands of them.
  if (sheets.length !== before.length || sheets.some((s, at) => s.properties !== before[at])) {
    checkTabs(draft.file);
  }
  return reply;
}
