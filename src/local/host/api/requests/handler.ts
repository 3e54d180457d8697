import type { Spreadsheet } from '../../file/state';
import type { Shapes } from '../schema';

export type Requests = Required<gapi.client.sheets.Request>;

/** What the requests of one batch work on. It is thrown away if any of them fails. */
export interface BatchDraft {
  readonly file: Spreadsheet;
  /** The ids of the tabs that the batch has deleted. */
  readonly deleted: Set<number>;
  readonly shapes: Shapes;
  readonly account: string | undefined;
}

/** A request has passed the schema by the time its handler sees it. Most have no reply. */
export type RequestHandlers = {
  readonly [Kind in keyof Requests]?: (request: Requests[Kind], draft: BatchDraft) => unknown;
};
