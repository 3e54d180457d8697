/** A spreadsheet with the built add-on in it, and a GM at the keyboard. */
import type { Action, Calls, CallRequest } from '../../src/campaign/protocol';
import type { Scalar } from '../../src/engine/tables/kinds';
import {
  emptyState,
  Host,
  parseState,
  type Addon,
  type HostOptions,
  type HostState,
  type ShownMenu,
  type ShownMenuItem,
  type RunOptions,
} from '../../src/local/host';
import { reshare } from '../../src/local/host/file/access';
import { activeFile } from '../../src/local/host/file/state';
import { kept, warmAddon } from './addon';
import { Guest } from './guest';
import { Tab } from './tab';

export { DATE, PERCENT, TEXT } from './tab';

/** Long enough for the per-minute quotas to refill. */
const PAUSE_MS = 60_000;

export function workbook(state = emptyState(), options: HostOptions = {}) {
  return new Workbook(warmAddon(), state, options);
}

/** A workbook just after New game. The seed fixes the game, so each is made once and then copied. */
export function newGame(request: Omit<CallRequest<'newGame'>, 'call'> & { seed: string }) {
  const state = kept(JSON.stringify(request), () => {
    const book = workbook();
    book.ok({ call: 'newGame', ...request });
    return JSON.stringify(book.state);
  });
  return workbook(JSON.parse(state));
}

export class Workbook extends Host {
  constructor(
    private readonly addon: Addon,
    state: HostState,
    private readonly options: HostOptions = {},
  ) {
    super(addon, state, options);
  }

  /** The result of a call, which must succeed. */
  ok<Name extends keyof Calls>(request: { readonly call: Name } & CallRequest<Name>) {
    this.sleep(PAUSE_MS);
    const reply = this.call<Name>(request);
    if (reply.ok) return reply.result;
    throw new Error([reply.title, ...reply.troubles.map(({ text }) => text)].join('\n'));
  }

  /** Prepares an action and commits it. `notes` are those of the confirmation. */
  act(action: Action) {
    const { token, notes } = this.ok({ call: 'prepare', action });
    return { ...this.ok({ call: 'commit', action, token }), notes };
  }

  /** Every tab as the add-on shows it, each row an object by header. */
  tables() {
    const { tabs } = this.ok({ call: 'show' });
    return Object.fromEntries(tabs.map(({ title, rows }) => [title, byHeader(rows)]));
  }

  /** The rows of a tab, each an object by header, read from the cells without an execution. */
  rows(title: string) {
    return byHeader(this.tab(title).table());
  }

  /** Clicks a menu item, named by its label or by its path, and gives the dialogs that it shows. */
  click(label: string | readonly string[], answers: RunOptions['answers'] = []) {
    this.sleep(PAUSE_MS);
    const wanted = [label].flat();
    const items = this.open().menus.flatMap((menu) => itemsOf(menu, []));
    const found = items.filter(({ path }) => `${path.slice(-wanted.length)}` === `${wanted}`);
    if (found.length !== 1 || !found[0]) {
      const paths = items.map(({ path }) => path.join(' > ')).join('\n');
      throw new Error(`${found.length} menu items are "${wanted.join(' > ')}" among:\n${paths}`);
    }
    return this.run(found[0].handler, [], { answers }).dialogs;
  }

  /** Another workbook, from this one's state written as JSON and read again. */
  saved() {
    const state = parseState(JSON.parse(JSON.stringify(this.state)));
    return new Workbook(this.addon, state, this.options);
  }

  /** File > Make a copy: the same cells under a new id, without the properties. */
  copy() {
    const copy = this.saved();
    const id = `${this.state.active}-copy`;
    Object.assign(copy.state, emptyState(), {
      spreadsheets: { [id]: activeFile(copy.state) },
      active: id,
      sharing: {},
      triggers: [],
    });
    return copy;
  }

  /** Opens a file, by its id or address, as an account, or as nobody. Throws if they may not. */
  openAs(account: string | undefined, file = this.state.active) {
    return new Guest(this.state, account, file);
  }

  /** Moves a file to its owner's bin. */
  bin(id: string) {
    reshare(this.state, id, { binned: true });
  }

  /** Deletes a file for good. */
  destroy(id: string) {
    Reflect.deleteProperty(this.state.spreadsheets, id);
  }

  get file() {
    return activeFile(this.state);
  }

  titles() {
    return this.file.sheets.map(({ properties }) => properties.title);
  }

  /** For reading and editing by hand, which calls nothing and counts for nothing. */
  tab(title: string) {
    return Tab.named(this.state, title);
  }

  addTab(title: string, rows: Parameters<Tab['fill']>[1] = []) {
    return Tab.add(this.state, title).fill('A1', rows);
  }
}

function byHeader([header = [], ...rows]: readonly (readonly Scalar[])[]) {
  return rows.map((row) =>
    Object.fromEntries(header.map((name, at) => [`${name}`, row[at] ?? ''])),
  );
}

function itemsOf(menu: ShownMenu, above: string[]): (ShownMenuItem & { path: string[] })[] {
  const path = [...above, menu.label];
  return menu.items.flatMap((item) => {
    if (item === 'separator') return [];
    return 'items' in item ? itemsOf(item, path) : [{ ...item, path: [...path, item.label] }];
  });
}
