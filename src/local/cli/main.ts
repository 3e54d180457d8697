import { run } from './program';
import { terminalOn } from './terminal';

/** What bin/turnwright.js calls. `root` is the package's folder. */
export function main(root: string, args: readonly string[]): Promise<number> {
  return run(root, args, terminalOn(writerTo(process.stdout), writerTo(process.stderr)));
}

function writerTo(stream: NodeJS.WriteStream): (text: string) => void {
  stream.once('error', (error: NodeJS.ErrnoException) => {
    stream.on('error', () => undefined);
    // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
    if (error.code === 'EPIPE') return;
    process.exitCode = 2;
    console.error(`Cannot write the output: ${error.message}.`);
  });
  return (text) => stream.write(text);
}
