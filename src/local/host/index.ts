/** A strict stand-in for the part of Apps Script that the add-on uses: see docs/local-host.md. */
export { compileAddon, loadAddon, type Addon } from './addon';
export { ExecutionError } from './errors';
export type { RunOptions } from './execution';
export { OWNER } from './file/access';
export { parseState } from './file/parse';
export { emptyState, type HostState } from './file/state';
export { Host, type HostOptions } from './host';
export type { Stats } from './meter';
export type { DialogAnswer, Dialog, ShownMenu, ShownMenuItem, Shown } from './transcript';
