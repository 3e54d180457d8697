/** What the page asks of the server: each call is a POST of JSON to /api/NAME. */
import type { Language } from '../../engine/text/language';
import type { Spreadsheet } from '../host/file/state';
import type { DialogAnswer, Dialog, Selection, Shown } from '../host/transcript';

/** Which campaign is open. */
export interface GameChoice {
  /**
   * A demo (a rulebook's id, or `all`), `blank` for a game that began empty, or `file` for the one
   * that the sandbox was started on.
   */
  readonly game: string;
  readonly language: Language;
}

export const isDemo = ({ game }: GameChoice) => game !== 'blank' && game !== 'file';

/** One of the campaign's spreadsheets, opened by someone other than the GM. */
export interface Visit {
  readonly file: string;
  /** Without one, they have only the link. */
  readonly account?: string | undefined;
}

export interface Invitation extends Visit {
  readonly title: string;
  readonly mayEdit: boolean;
}

/** Without a visit, it is the GM who asks, about their own spreadsheet. */
interface Asking {
  readonly visit?: Visit | undefined;
}

export interface SandboxStatus {
  readonly choice: GameChoice;
  /** The add-on's, named in the chosen language. Each has a demo. */
  readonly rulebooks: readonly { readonly id: string; readonly name: string }[];
  readonly path: string;
  /** The name of the file that the sandbox was started on, if there was one. */
  readonly ownFile: string | undefined;
  /** Stands for the spreadsheet's content, so it outlasts a restart. */
  readonly version: string;
  readonly invitations: readonly Invitation[];
}

/** Where an execution has stopped. */
export type Pause =
  | { readonly kind: 'returned'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly message: string }
  | { readonly kind: 'asks'; readonly dialog: Dialog };

export interface ExecutionStep {
  readonly execution: string;
  readonly pause: Pause;
  readonly shown: readonly Shown[];
  readonly status: SandboxStatus;
}

export interface ScriptRun {
  /** Opening the file has fewer rights than a click in the menu, or a call from a page. */
  readonly from: 'open' | 'menu' | 'page';
  readonly name: string;
  readonly args: readonly unknown[];
  readonly selection?: Selection | undefined;
  /** A page called while the GM was elsewhere, so it must not disturb the grid. */
  readonly unasked?: boolean | undefined;
}

export interface Api {
  status: { request: Asking; reply: SandboxStatus };
  load: { request: Asking; reply: SandboxStatus & { readonly file: Spreadsheet } };
  /** `base` is the version that was edited. If it is no longer the latest, nothing is saved. */
  edit: {
    request: Asking & { readonly base: string; readonly file: Spreadsheet };
    reply: { readonly saved: boolean; readonly version: string; readonly forbidden?: true };
  };
  /** Refused if the campaign at `path` is no longer the open one. */
  run: { request: ScriptRun & { readonly path: string }; reply: ExecutionStep };
  answer: {
    request: { readonly execution: string; readonly answer: DialogAnswer };
    reply: ExecutionStep;
  };
  formula: {
    request: { readonly name: string; readonly args: readonly unknown[] };
    reply: { readonly value: unknown } | { readonly error: string };
  };
  formulaNames: { request: object; reply: readonly string[] };
  choose: { request: GameChoice; reply: SandboxStatus };
  /** Starts the open demo again, and says where the played one is kept. */
  restart: { request: object; reply: { readonly keptAt: string } };
}
