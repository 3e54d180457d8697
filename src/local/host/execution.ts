import type { Addon } from './addon';
import { denial, isDenial } from './denials';
import { ExecutionEnd, GoogleError } from './errors';
import type { Faults } from './faults';
import { OWNER } from './file/access';
import type { HostState } from './file/state';
import { CREATES, overQuota, READS, WRITE, type Meter } from './meter';
import type { DialogAnswer, Dialog, Selection, Shown, Transcript } from './transcript';

export type AuthMode = 'NONE' | 'CUSTOM_FUNCTION' | 'LIMITED' | 'FULL';

export interface RunOptions {
  /** By default FULL, as for a click in the menu. */
  readonly authMode?: AuthMode;
  /** By default `OWNER`. */
  readonly account?: string;
  /** As under a clock trigger: there is nobody to show anything to. */
  readonly unattended?: boolean;
  /**
   * One for each dialog that asks something; an alert with only OK takes none.
   * A function runs while its dialog is open.
   */
  readonly answers?: readonly (DialogAnswer | ((dialog: Dialog) => DialogAnswer))[];
  /** Runs while any dialog is open. If it gives an answer, `answers` is left alone. */
  readonly onDialog?: (dialog: Dialog) => DialogAnswer | undefined;
  /** Hears of each menu, toast, page and selection at once, not when the execution ends. */
  readonly onShow?: (shown: Shown) => void;
}

/** What the executions of one host share. */
export interface HostServices {
  readonly addon: Addon;
  readonly state: HostState;
  readonly userLocale: string;
  readonly meter: Meter;
  readonly faults: Faults;
  /** Who holds each file's document lock. */
  readonly locks: Map<string, Execution>;
  readonly msPerMegabyte: number;
  /** The manifest's scopes that the user has not granted, such as `drive.file`. */
  withheld: readonly string[];
  selection: Selection | undefined;
}

const SCOPE = 'https://www.googleapis.com/auth/';

export const timedOut = () => new ExecutionEnd('timedOut', 'Exceeded maximum execution time');

function quotaOf(call: string) {
  if (READS.includes(call)) return 'read';
  return call.startsWith('Sheets.') ? 'write' : 'properties';
}

/** One run of one function: its rights, its time and its record. */
export class Execution {
  readonly transcript: Transcript = {
    menus: [],
    dialogs: [],
    toasts: [],
    pages: [],
    logs: [],
    calls: [],
  };
  readonly authMode: AuthMode;
  readonly account: string;
  readonly fileId: string;
  readonly timeLimit: number;
  /** Set once the execution is dead, though the script may not have unwound yet. */
  death: Error | undefined;
  private readonly start: number;

  constructor(
    readonly platform: HostServices,
    readonly options: RunOptions,
  ) {
    this.authMode = options.authMode ?? 'FULL';
    this.account = options.account ?? OWNER;
    this.fileId = platform.state.active;
    this.timeLimit = this.authMode === 'FULL' ? 360_000 : 30_000;
    this.start = platform.meter.now;
  }

  /** Every call to a service passes through here. */
  perform<Result>(name: string, call: () => Result): Result {
    if (this.death) throw this.death;
    try {
      return this.attempt(name, call);
    } catch (error) {
      // Anything else is a halt, a bug in the host or a failed hook, which no script may swallow.
      if (!(error instanceof GoogleError)) this.death = error as Error;
      throw error;
    }
  }

  private attempt<Result>(name: string, call: () => Result): Result {
    const { meter, faults } = this.platform;
    this.transcript.calls.push(name);
    if (READS.includes(name)) meter.stats.reads++;
    if (name === WRITE || CREATES.includes(name)) meter.stats.writes++;
    const fault = faults.reach(name);
    this.wait(0);
    if (fault === undefined) return call();
    if (isDenial(fault)) throw denial(fault);
    if (fault === 'quota' && name.startsWith('Drive.')) throw denial('userRateLimitExceeded');
    if (fault === 'quota') throw overQuota(quotaOf(name));
    if (fault === 'internalError')
      throw new GoogleError('Internal error encountered.', { code: 500 });
    if (fault === 'unavailable')
      throw new GoogleError('The service is unavailable.', { code: 503 });
    if (fault === 'landThenThrow' || fault === 'landThenKill') call();
    if (fault === 'kill' || fault === 'landThenKill')
      throw new ExecutionEnd('killed', `Killed at ${name}`);
    throw new GoogleError(`${name} failed: the service is currently unavailable.`);
  }

  /** Lets virtual time pass. */
  wait(ms: number): void {
    this.platform.meter.now += ms;
    if (this.platform.meter.now - this.start > this.timeLimit) throw timedOut();
  }

  /** Refuses a call outside its modes, or if none of these scopes is both listed and granted. */
  authorise(modes: readonly AuthMode[], scopes: readonly string[] = []): void {
    const denied = `You do not have permission to call ${this.transcript.calls.at(-1) ?? 'this'}`;
    if (!modes.includes(this.authMode))
      throw new GoogleError(`${denied} in mode ${this.authMode}.`);
    const { addon, withheld } = this.platform;
    const granted = addon.manifest.oauthScopes?.filter(
      (scope) => !withheld.includes(scope.replace(SCOPE, '')),
    );
    const needed = scopes.map((scope) => SCOPE + scope);
    if (granted && needed.length > 0 && !needed.some((scope) => granted.includes(scope))) {
      throw new GoogleError(`${denied}. Required permissions: ${needed.join(' || ')}`);
    }
  }

  demandUser(): void {
    if (!this.options.unattended) return;
    throw new GoogleError(
      `Cannot call ${this.transcript.calls.at(-1) ?? 'this'} from this context.`,
    );
  }

  show(shown: Shown): void {
    if ('menu' in shown) this.transcript.menus.push(shown.menu);
    else if ('toast' in shown) this.transcript.toasts.push(shown.toast);
    else if ('page' in shown) this.transcript.pages.push(shown.page);
    else this.platform.selection = shown.selection;
    this.options.onShow?.(shown);
  }

  holdsLock(): boolean {
    return this.platform.locks.get(this.fileId) === this;
  }

  releaseLock(): void {
    if (this.holdsLock()) this.platform.locks.delete(this.fileId);
  }
}
