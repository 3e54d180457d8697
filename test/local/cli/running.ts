import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** `turnwright open` as a process of its own, once it has printed its address. */
export async function sandboxProcess(nodeArgs, file) {
  const args = [...nodeArgs, 'open', file, '--port', '0', '--no-browser'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  const address = /http\S+/.exec(String(line))?.[0];
  if (!address) throw new Error(`The sandbox did not open: ${line}`);
  const api = async (name, content = {}) => {
    const headers = { 'Content-Type': 'application/json' };
    const body = JSON.stringify(content);
    return (await fetch(`${address}api/${name}`, { method: 'POST', headers, body })).json();
  };
  return { address, api, ended, stop: () => (child.kill(), ended) };
}
