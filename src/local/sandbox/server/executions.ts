import { randomUUID } from 'node:crypto';
import { UserError } from '../../files/user-error';
import type { DialogAnswer } from '../../host';
import type { ScriptRun, ExecutionStep } from '../protocol';
import type { Runner } from './runner';
import type { StoredCampaign } from './stored';
import type { Command } from './worker';

/** No execution outlives this, so a dialog that nobody answers does not keep its thread. */
const TIME_LIMIT_MS = 360_000;

type Progress = Omit<ExecutionStep, 'status'>;

/** The scripts at work on one campaign. Any number may wait at a dialog, each in its own thread. */
export class Executions {
  private idle: Runner | undefined;
  private readonly suspended = new Map<string, { runner: Runner; timer: NodeJS.Timeout }>();

  constructor(
    private readonly campaign: StoredCampaign,
    private readonly newRunner: () => Runner,
  ) {
    this.idle = newRunner();
  }

  start(run: ScriptRun): Promise<Progress> {
    const runner = this.idle ?? this.newRunner();
    this.idle = undefined;
    return this.proceed(randomUUID(), runner, { run, state: this.campaign.state });
  }

  resume(execution: string, answer: DialogAnswer): Promise<Progress> {
    const runner = this.take(execution);
    if (!runner) throw new UserError('request', 'Exceeded maximum execution time');
    return this.proceed(execution, runner, { answer, state: this.campaign.state });
  }

  stop(): void {
    this.idle?.stop();
    for (const execution of this.suspended.keys()) this.take(execution)?.stop();
  }

  private async proceed(execution: string, runner: Runner, command: Command): Promise<Progress> {
    try {
      const { pause, shown, state } = await runner.send(command);
      if (state) await this.campaign.saveCalculated(state);
      if (pause.kind === 'asks') {
        const timer = setTimeout(() => this.take(execution)?.stop(), TIME_LIMIT_MS);
        this.suspended.set(execution, { runner, timer });
      } else {
        this.idle?.stop();
        this.idle = runner;
      }
      return { execution, pause, shown };
    } catch (error) {
      // The script must not go on to report what was not saved.
      runner.stop();
      throw error;
    }
  }

  private take(execution: string): Runner | undefined {
    const waiting = this.suspended.get(execution);
    this.suspended.delete(execution);
    clearTimeout(waiting?.timer);
    return waiting?.runner;
  }
}
