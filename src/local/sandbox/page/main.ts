/** The sandbox's page: joins the grid, the add-on's menus and pages, and the server. */
import { columnName } from '../../host/file/a1';
import type { Selection, Shown } from '../../host/transcript';
import { isDemo, type GameChoice, type SandboxStatus } from '../protocol';
import { mountGrid } from './grid/index';
import { api, messageOf } from './shell/api';
import { Bar } from './shell/bar';
import { ask } from './shell/dialogs';
import { part } from './shell/element';
import { showInstall } from './shell/install';
import { MenuBar } from './shell/menu-bar';
import { notify, toast } from './shell/notices';
import { Pages } from './shell/pages';
import { scriptsOn } from './shell/scripts';
import { Sync } from './shell/sync';
import { textsIn } from './shell/texts';
import { visit } from './shell/visit';
import './shell/shell.css';

const POLL_MS = 2000;
/** What the page has to say once it has loaded afresh. */
const FAREWELL = 'farewell';

async function start(status: SandboxStatus): Promise<void> {
  const { language } = status.choice;
  const texts = textsIn(language);
  document.documentElement.lang = language;
  const attempt = (work: Promise<unknown>) => {
    work.catch((error: unknown) => {
      notify(messageOf(error), texts);
    });
  };

  const menus = new MenuBar(texts.menus, (handler) => void click('menu', handler));
  const bar = new Bar(status, texts, {
    menus: menus.element,
    choose: (choice) => {
      attempt(choose(choice));
    },
    restart: () => {
      attempt(restart());
    },
    install: () => {
      attempt(showInstall(texts));
    },
  });

  let selection: Selection | undefined;
  const grid = await mountGrid(part('#grid'), {
    language,
    formulaNames: await api('formulaNames', {}),
    formula: (name, args) =>
      api('formula', { name, args }).catch((error: unknown) => ({ error: messageOf(error) })),
    onEdit: (file) => {
      sync.edited(file);
    },
    onSelect: (cell) => (selection = cell),
  });

  const sync = new Sync(status, grid, {
    onSaving: (saving) => {
      bar.showSaving(saving);
    },
    onConflict: () => {
      notify(texts.conflict, texts);
    },
    onForbidden: () => {
      toast({ title: '', text: texts.forbidden }, 8, texts);
    },
    onStatus: ({ invitations }) => {
      bar.offer(invitations);
    },
    onSwitch: (lostAnEdit) => {
      if (lostAnEdit) sessionStorage.setItem(FAREWELL, texts.conflict);
      location.reload();
    },
  });
  const run = scriptsOn(status.path, sync, {
    selection: () => selection,
    ask: (dialog) => ask(dialog, texts),
    show,
  });
  const pages = new Pages(texts, run);

  function show(shown: Shown): void {
    if ('menu' in shown) menus.show(shown.menu);
    else if ('toast' in shown) toast(shown.toast, shown.seconds, texts);
    else if ('page' in shown) pages.show(shown.page);
    else {
      selection = shown.selection;
      grid.select(selection.tabId, `${columnName(selection.column)}${selection.row + 1}`);
    }
  }

  async function click(from: 'open' | 'menu', handler: string): Promise<void> {
    const outcome = await bar.whileRunning(run(from, handler));
    if ('error' in outcome) notify(`${texts.scriptFailed} ${outcome.error}`, texts);
  }

  async function choose(choice: GameChoice): Promise<void> {
    await sync.flush();
    await api('choose', choice);
    if (choice.game === 'blank' && status.choice.game !== 'blank') {
      sessionStorage.setItem(FAREWELL, texts.blankAdvice);
    } else if (isDemo(status.choice)) {
      sessionStorage.setItem(FAREWELL, textsIn(choice.language).demoKept);
    }
    location.reload();
  }

  async function restart(): Promise<void> {
    const text = status.choice.game === 'blank' ? texts.emptyQuestion : texts.restartQuestion;
    const question = { title: texts.restart, text };
    if ((await ask({ ...question, kind: 'alert', buttons: ['YES', 'NO'] }, texts)) !== 'YES')
      return;
    await sync.flush();
    const { keptAt } = await api('restart', {});
    sessionStorage.setItem(FAREWELL, `${texts.keptAt} ${keptAt}`);
    location.reload();
  }

  function poll(): void {
    const again = () => setTimeout(poll, POLL_MS);
    sync.catchUp().then(again, again);
  }

  addEventListener('beforeunload', (event) => {
    if (sync.hasUnsaved) event.preventDefault();
  });
  poll();
  // A player's own file has no script, and a viewer of the GM's gets no menu.
  await (visit ? sync.catchUp() : click('open', 'onOpen'));
  part('#grid').ariaBusy = 'false';
  const farewell = sessionStorage.getItem(FAREWELL);
  sessionStorage.removeItem(FAREWELL);
  if (farewell) toast({ title: '', text: farewell }, 15, texts);
}

api('status', { visit })
  .then(start)
  .catch((error: unknown) => {
    part('#grid').ariaBusy = 'false';
    notify(messageOf(error), textsIn('en'));
  });
