import type { Spreadsheet } from '../../../host/file/state';
import type { SandboxStatus } from '../../protocol';
import { api, ServerUnreachable, messageOf } from './api';
import { visit } from './visit';

export type Saving =
  | { readonly kind: 'saved' | 'saving' | 'gone' }
  | { readonly kind: 'failed'; readonly cause: string };

export interface SyncedGrid {
  load(file: Spreadsheet): Promise<void>;
  settled(): Promise<void>;
}

export interface Listener {
  readonly onSaving: (saving: Saving) => void;
  /** An edit was made to a state that has since been replaced, and was dropped. */
  readonly onConflict: () => void;
  /** An edit was to something that the visitor may not change, and was taken back. */
  readonly onForbidden: () => void;
  readonly onStatus: (status: SandboxStatus) => void;
  /** Another page has opened another campaign. */
  readonly onSwitch: (lostAnEdit: boolean) => void;
}

/** Keeps the grid and the campaign file the same. The file wins. */
export class Sync {
  private version: string | undefined;
  private unsaved: Spreadsheet | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly opened: SandboxStatus,
    private readonly grid: SyncedGrid,
    private readonly listener: Listener,
  ) {}

  get hasUnsaved(): boolean {
    return this.unsaved !== undefined;
  }

  edited(file: Spreadsheet): void {
    this.unsaved = file;
    this.listener.onSaving({ kind: 'saving' });
    // A failure is shown, and the next poll tries again.
    this.inTurn(() => this.save()).catch(() => undefined);
  }

  /** Saves all that has been typed. Fails if it cannot, so that no script runs without it. */
  async flush(): Promise<void> {
    await this.grid.settled();
    await this.saved();
  }

  /** The same, but for a cell that is still being typed. */
  saved(): Promise<void> {
    return this.inTurn(() => this.save());
  }

  /** Shows what a script, the command line or another page has changed. */
  catchUp(known?: SandboxStatus): Promise<void> {
    return this.inTurn(async () => {
      await this.save();
      if (known) this.listener.onStatus(known);
      if (known && known.version === this.version) return;
      const status = await api('status', { visit });
      this.listener.onStatus(status);
      if (this.isAnother(status) || status.version !== this.version) await this.reload();
    });
  }

  private async save(): Promise<void> {
    while (this.unsaved && this.version !== undefined) {
      const file = this.unsaved;
      const { saved, version, forbidden } = await api('edit', { base: this.version, file, visit });
      if (!saved) return this.reload(forbidden);
      this.version = version;
      if (this.unsaved === file) this.unsaved = undefined;
    }
  }

  private async reload(forbidden = false): Promise<void> {
    const { file, ...status } = await api('load', { visit });
    // A cell that is still being typed is lost too, and the GM must hear of it.
    if (this.version !== undefined) await this.grid.settled();
    const lostAnEdit = this.hasUnsaved;
    this.unsaved = undefined;
    if (this.isAnother(status)) {
      this.listener.onSwitch(lostAnEdit);
      return;
    }
    if (forbidden) this.listener.onForbidden();
    else if (lostAnEdit) this.listener.onConflict();
    await this.grid.load(file);
    this.version = status.version;
  }

  private isAnother({ path, choice }: SandboxStatus): boolean {
    return path !== this.opened.path || choice.language !== this.opened.choice.language;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.then(
      () => {
        this.listener.onSaving({ kind: this.unsaved ? 'saving' : 'saved' });
      },
      (error: unknown) => {
        const cause = messageOf(error);
        this.listener.onSaving(
          error instanceof ServerUnreachable ? { kind: 'gone' } : { kind: 'failed', cause },
        );
      },
    );
    return done;
  }
}
