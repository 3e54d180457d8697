/** Someone who follows the link to a spreadsheet, with only the rights of their account. */
import { openFile, saveFile } from '../../src/local/host/file/access';
import { draftOf, type HostState } from '../../src/local/host/file/state';
import { Tab } from './tab';

export class Guest {
  readonly id: string;

  /** Throws if they may not open the file. Without an account, they are not signed in. */
  constructor(
    private readonly state: HostState,
    private readonly account: string | undefined,
    idOrAddress: string,
  ) {
    this.id = /\/d\/([^/]+)/.exec(idOrAddress)?.[1] ?? idOrAddress;
    openFile(state, this.id, account, 'read');
  }

  /** All that they can get at, hidden tabs and notes included. */
  get file() {
    return openFile(this.state, this.id, this.account, 'read');
  }

  titles() {
    return this.file.sheets.map(({ properties }) => properties.title);
  }

  /** For reading: it is a copy. */
  tab(title: string) {
    return Tab.named(this.draft(), title);
  }

  /** Throws, and changes nothing, if they are a viewer or touch something protected. */
  edit(title: string, change: (tab: Tab) => unknown) {
    const draft = this.draft();
    change(Tab.named(draft, title));
    saveFile(this.state, this.id, this.account, draft.spreadsheets[this.id]);
    return this;
  }

  type(title: string, ...[place, entry]: Parameters<Tab['set']>) {
    return this.edit(title, (tab) => tab.set(place, entry));
  }

  private draft(): HostState {
    return { ...this.state, active: this.id, spreadsheets: { [this.id]: draftOf(this.file) } };
  }
}
