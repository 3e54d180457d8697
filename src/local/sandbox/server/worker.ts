/** The thread in which the add-on runs, so that a dialog can suspend it while the server goes on. */
import { types } from 'node:util';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { ExecutionError, Host, loadAddon, emptyState } from '../../host';
import type { DialogAnswer, Dialog, HostState, Shown } from '../../host';
import type { Pause, ScriptRun } from '../protocol';

export interface WorkerSetup {
  readonly root: string;
  readonly userLocale: string;
  /** Set to 1 once an answer has been posted. */
  readonly bell: Int32Array;
}

export type Command = { readonly state: HostState } & (
  { readonly run: ScriptRun } | { readonly answer: DialogAnswer }
);

export interface WorkerReport {
  readonly pause: Pause;
  readonly shown: readonly Shown[];
  /** Only if the script has changed it. */
  readonly state: HostState | undefined;
}

if (!parentPort) throw new Error('This file runs only as a worker.');
const port = parentPort;
const { root, userLocale, bell } = workerData as WorkerSetup;
const host = new Host(loadAddon(root), emptyState(), { userLocale, triggers: false });
const shown: Shown[] = [];
let received: unknown[] = [];

/** The host replaces these, and never changes one. */
function parts({ spreadsheets, properties, sharing, triggers }: HostState): unknown[] {
  return [...Object.values(spreadsheets), ...Object.values(properties.document), sharing, triggers];
}

function adopt(state: HostState): void {
  Object.assign(host.state, { sharing: undefined, triggers: undefined }, state);
  received = parts(state);
  host.sleep(Math.max(0, Date.now() - host.now));
}

function report(pause: Pause): void {
  const changed = parts(host.state).some((part) => !received.includes(part));
  const state = changed ? host.state : undefined;
  port.postMessage({ pause, shown: shown.splice(0), state } satisfies WorkerReport);
  received = parts(host.state);
}

function suspend(dialog: Dialog): DialogAnswer | undefined {
  Atomics.store(bell, 0, 0);
  report({ kind: 'asks', dialog });
  Atomics.wait(bell, 0, 0);
  const command = receiveMessageOnPort(port)?.message as Command;
  adopt(command.state);
  return 'answer' in command ? command.answer : undefined;
}

function execute({ from, name, args, selection }: ScriptRun): Pause {
  host.selection = selection;
  try {
    if (from === 'page' && name.endsWith('_')) {
      return { kind: 'failed', message: `Script function not found: ${name}` };
    }
    const authMode = from === 'open' ? 'LIMITED' : 'FULL';
    const { value } = host.run(name, from === 'open' ? [{ authMode }] : args, {
      authMode,
      onDialog: suspend,
      onShow: (each) => shown.push(each),
    });
    return { kind: 'returned', value: asDelivered(value) };
  } catch (error) {
    if (!(error instanceof ExecutionError)) throw error;
    return { kind: 'failed', message: error.message };
  }
}

/** On Google, one Date anywhere in a result makes all of it arrive empty. */
function asDelivered(value: unknown): unknown {
  return holdsDate(value) ? null : (JSON.parse(JSON.stringify([value])) as unknown[])[0];
}

function holdsDate(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return types.isDate(value) || Object.values(value).some(holdsDate);
}

port.on('message', (command: Command) => {
  // An answer comes here only if its execution ran out of time, which has been reported.
  if (!('run' in command)) return;
  adopt(command.state);
  report(execute(command.run));
});
