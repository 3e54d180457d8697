/** A strict stand-in for the part of Apps Script that the add-on uses: see docs/local-host.md. */
export { compileAddon, loadAddon, type Addon, type Manifest } from './addon';
export { ExecutionError, type Ending } from './errors';
export type { AuthMode, RunOptions } from './execution';
export type { Fault, Moment } from './faults';
export { OWNER } from './file/access';
export { parseState } from './file/parse';
export { emptyState, type HostState } from './file/state';
export { Host, type HostOptions, type Outcome } from './host';
export type { Stats } from './meter';
export type {
  Answer,
  Button,
  Dialog,
  Menu,
  MenuItem,
  Page,
  Selection,
  Shown,
  Toast,
  Transcript,
} from './transcript';
