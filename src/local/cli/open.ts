import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { startSandbox } from '../sandbox/server/server';
import type { Terminal } from './terminal';

export interface OpenOptions {
  readonly port?: number;
  readonly browser: boolean;
}

/** Serves the sandbox until the user stops it. */
export async function openSandbox(
  root: string,
  { print, warn }: Terminal,
  file: string | undefined,
  { port, browser }: OpenOptions,
): Promise<void> {
  const places = { root, file: file === undefined ? file : resolve(file), demos: demoFolder(root) };
  const sandbox = await startSandbox(places, port);
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  print(`Turnwright is open at ${sandbox.address}`);
  warn(`Edits are saved to ${sandbox.path}. Press Ctrl+C to stop.`);
  if (browser) showInBrowser(sandbox.address);
  await stopped;
  await sandbox.close();
}

/** An installed package's own folder is replaced by each update. */
function demoFolder(root: string): string {
  const usual = existsSync(join(root, 'src'))
    ? join(root, '.demos')
    : join(homedir(), '.turnwright');
  return resolve(process.env.TURNWRIGHT_DEMOS ?? usual);
}

function showInBrowser(address: string): void {
  const { platform, env } = process;
  const desktop = (env.DISPLAY ?? env.WAYLAND_DISPLAY) ? 'xdg-open' : undefined;
  const opener = platform === 'darwin' ? 'open' : platform === 'win32' ? 'explorer' : desktop;
  if (opener === undefined) return;
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    // The address has been printed, which is all that a computer without a browser needs.
    .on('error', () => undefined)
    .unref();
}
