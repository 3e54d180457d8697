import { on } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Command, WorkerReport, WorkerSetup } from './worker';

/** The server's end of one worker, which holds one execution at a time. */
export class Runner {
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;
  private readonly reports: AsyncIterator<unknown[]>;

  constructor(root: string, userLocale: string) {
    const workerData: WorkerSetup = { root, userLocale, bell: this.bell };
    this.worker = new Worker(join(root, 'build/worker.cjs'), { workerData });
    this.reports = on(this.worker, 'message', { close: ['exit'] });
  }

  /** Lets the script run until it ends or opens a dialog. */
  async send(command: Command): Promise<WorkerReport> {
    this.worker.postMessage(command);
    if ('answer' in command) {
      Atomics.store(this.bell, 0, 1);
      Atomics.notify(this.bell, 0);
    }
    const next = await this.reports.next();
    if (next.done) throw new Error('The script was stopped.');
    return next.value[0] as WorkerReport;
  }

  stop(): void {
    void this.worker.terminate();
  }
}
