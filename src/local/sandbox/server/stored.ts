import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { openCampaignFile, type CampaignFile } from '../../files/campaign-file';
import { onDisk } from '../../files/user-error';
import { recalculate } from '../../grid/recalculate';
import { Host, type Addon, type HostState } from '../../host';
import { activeFile } from '../../host/file/state';

/** A campaign as it is on disk. A change that cannot be saved is not kept in memory either. */
export class StoredCampaign {
  state: HostState;
  version: string;
  private file: CampaignFile;
  private stamp: string;
  private calculated = false;

  constructor(
    private readonly addon: Addon,
    readonly path: string,
  ) {
    this.stamp = this.stampOnDisk();
    this.file = openCampaignFile(path);
    this.state = this.file.state;
    this.version = this.versionOf(this.state);
  }

  /** Takes up whatever another program has written to the file. */
  refresh(): void {
    const stamp = this.stampOnDisk();
    if (stamp === this.stamp) return;
    this.file = openCampaignFile(this.path);
    this.stamp = stamp;
    this.adopt(this.file.state);
  }

  save(state: HostState): void {
    this.file.save(state);
    this.stamp = this.stampOnDisk();
    this.adopt(state);
  }

  /** Saves what a script has written, with every formula's result brought up to date. */
  async saveCalculated(state: HostState): Promise<void> {
    await recalculate(new Host(this.addon, state));
    this.save(state);
    this.calculated = true;
  }

  /** The fresh results reach the disk with the next change, so looking never writes. */
  async calculate(): Promise<void> {
    if (this.calculated) return;
    const host = new Host(this.addon, structuredClone(this.state));
    await recalculate(host);
    this.adopt(host.state);
    this.calculated = true;
  }

  private adopt(state: HostState): void {
    this.state = state;
    this.version = this.versionOf(state);
    this.calculated = false;
  }

  versionOf(state: HostState, active = state.active): string {
    const content = JSON.stringify([this.path, activeFile({ ...state, active })]);
    return createHash('sha256').update(content).digest('base64url');
  }

  private stampOnDisk(): string {
    const { ino, size, ctimeMs } = onDisk('read', this.path, () => statSync(this.path));
    return [ino, size, ctimeMs].join();
  }
}
