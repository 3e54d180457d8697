import { setFlagsFromString } from 'node:v8';
import { TestEnvironment } from 'jest-environment-node';

// Jest drops a file's modules when it ends, so optimising any but the hottest code is wasted, and
// took a third of the processor's time. Later versions of Node do not have this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=4000000');

/** Jest gives each file modules of its own, but loads this one once for each worker. */
const keptByWorker = new Map();

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.keptByWorker = keptByWorker;
  }
}
