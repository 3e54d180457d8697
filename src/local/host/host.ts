import { types } from 'node:util';
import type { Calls, Reply, CallRequest } from '../../campaign/protocol';
import type { Addon } from './addon';
import { bareContext } from './context';
import { ExecutionEnd, ExecutionError } from './errors';
import { Execution, type AuthMode, type HostServices, type RunOptions } from './execution';
import { Faults, type Fault, type Moment } from './faults';
import { openFile } from './file/access';
import type { HostState, Trigger } from './file/state';
import { HOUR, Meter, noStats, type Stats } from './meter';
import { ScriptRealm } from './realm';
import { globalsOf } from './services';
import type { Selection, Transcript } from './transcript';

const START_UP_MS = 2000;

export interface HostOptions {
  /** The language of the user's account, not the file's. By default `en`. */
  readonly userLocale?: string;
  /** Where the virtual clock starts. By default the real time. */
  readonly now?: number;
  /** Whether `sleep` fires the triggers that fall due. By default it does. */
  readonly triggers?: boolean;
  /** What the Sheets API takes to carry a megabyte, either way. By default a second. */
  readonly msPerMegabyte?: number;
}

export interface ExecutionOutcome extends Transcript {
  /** What the function returned. */
  readonly value: unknown;
}

/** Runs an add-on over `state`, which it changes in place. */
export class Host {
  private readonly platform: HostServices;
  private readonly firesTriggers: boolean;
  private depth = 0;

  constructor(
    addon: Addon,
    readonly state: HostState,
    {
      userLocale = 'en',
      now = Date.now(),
      triggers = true,
      msPerMegabyte = 1000,
    }: HostOptions = {},
  ) {
    this.firesTriggers = triggers;
    const meter = new Meter(now);
    this.platform = {
      addon,
      state,
      userLocale,
      meter,
      faults: new Faults(),
      locks: new Map(),
      msPerMegabyte,
      withheld: [],
      selection: undefined,
    };
  }

  /** One execution of a top-level function. Throws an `ExecutionError` if it does not return. */
  run(
    functionName: string,
    args: readonly unknown[] = [],
    options: RunOptions = {},
  ): ExecutionOutcome {
    const execution = new Execution(this.platform, options);
    const started = performance.now();
    this.depth++;
    try {
      // A viewer can run nothing, though the formulas that they see are calculated.
      const purpose = execution.authMode === 'CUSTOM_FUNCTION' ? 'read' : 'write';
      openFile(this.state, execution.fileId, execution.account, purpose);
      execution.wait(START_UP_MS);
      const { spareContexts } = this.platform.addon;
      const context = spareContexts?.pop() ?? bareContext();
      const value = new ScriptRealm(execution, globalsOf(execution), context).run(
        functionName,
        args,
      );
      if (execution.death) throw execution.death;
      spareContexts?.push(context);
      return { value, ...execution.transcript };
    } catch (thrown) {
      const cause = execution.death ?? thrown;
      const message = types.isNativeError(cause) ? cause.message : String(cause);
      const ending = cause instanceof ExecutionEnd ? cause.ending : 'threw';
      throw new ExecutionError(message, ending, execution.transcript, cause);
    } finally {
      execution.releaseLock();
      // The time of an execution that a hook started is part of the outer one's.
      if (--this.depth === 0) this.platform.meter.stats.ms += performance.now() - started;
    }
  }

  /** Opens the file. An add-on that has not been used in it yet gets the mode NONE. */
  open(authMode: AuthMode = 'LIMITED'): ExecutionOutcome {
    return this.run('onOpen', [{ authMode }], { authMode });
  }

  call<Name extends keyof Calls>(
    request: { readonly call: Name } & CallRequest<Name>,
  ): Reply<Name> {
    const { value } = this.run('turnwrightCall', [JSON.stringify(request)]);
    if (typeof value !== 'string') throw new TypeError('turnwrightCall must return JSON text.');
    return JSON.parse(value) as Reply<Name>;
  }

  /** Calls a custom function as a cell would: a range is an array of rows, and a blank is ''. */
  formula(name: string, args: readonly unknown[] = []): unknown {
    return this.run(name, args, { authMode: 'CUSTOM_FUNCTION' }).value;
  }

  /** The cell that the user has selected, which a script may move. At first there is none. */
  get selection(): Selection | undefined {
    return this.platform.selection;
  }

  set selection(cell: Selection | undefined) {
    this.platform.selection = cell;
  }

  get formulaNames(): readonly string[] {
    return this.platform.addon.formulaNames;
  }

  get stats(): Stats {
    const { stats } = this.platform.meter;
    return { ...stats, ms: Math.round(stats.ms) };
  }

  /** Real time in the script's own code, since the stats were reset. */
  get scriptMs(): number {
    return this.platform.meter.scriptMs;
  }

  resetStats(): void {
    this.platform.meter.scriptMs = 0;
    this.platform.meter.stats = noStats();
  }

  /** The virtual clock, which is also the script's `Date.now()`. */
  get now(): number {
    return this.platform.meter.now;
  }

  /**
   * Moves the virtual clock on, at once, and gives the runs of the triggers that fell due. None
   * fires while an execution is paused in a hook or a dialog.
   */
  sleep(ms: number): (ExecutionOutcome | ExecutionError)[] {
    const { meter } = this.platform;
    const end = meter.now + ms;
    const runs = [];
    for (let next = this.dueBy(end); next; next = this.dueBy(end)) {
      meter.now = Math.max(meter.now, next.due);
      // Hours that passed while no host was running are not made up for.
      next.due = meter.now + HOUR;
      runs.push(this.fire(next));
    }
    meter.now = Math.max(meter.now, end);
    return runs;
  }

  private dueBy(time: number): Trigger | undefined {
    if (!this.firesTriggers || this.depth > 0) return undefined;
    const due = (this.state.triggers ?? []).filter((trigger) => trigger.due <= time);
    return due.sort((one, other) => one.due - other.due)[0];
  }

  /** Google tells nobody when a trigger fails. What the host does not model must still be heard of. */
  private fire({ handler, account }: Trigger): ExecutionOutcome | ExecutionError {
    try {
      return this.run(handler, [{ authMode: 'FULL' }], { account, unattended: true });
    } catch (error) {
      if (error instanceof ExecutionError && error.ending !== 'notModelled') return error;
      throw error;
    }
  }

  /** Plays a user who has granted every scope but these, such as `drive.file`. */
  withhold(...scopes: string[]): void {
    this.platform.withheld = scopes;
  }

  inject(fault: Fault, moment: Moment = {}): void {
    this.platform.faults.plan(fault, moment);
  }

  /** Runs `hook` just before a call. It may edit the state, sleep or run another execution. */
  before(moment: Moment, hook: () => void): void {
    this.platform.faults.plan(hook, moment);
  }
}
