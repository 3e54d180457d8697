import { LANGUAGE_NAMES, LANGUAGES } from '../../../../engine/text/language';
import type { GameChoice, Invitation, SandboxStatus } from '../../protocol';
import { button, element, part } from './element';
import type { Saving } from './sync';
import type { Texts } from './texts';
import { addressOf, visit } from './visit';

export interface Controls {
  readonly menus: HTMLElement;
  readonly choose: (choice: GameChoice) => void;
  readonly restart: () => void;
  readonly install: () => void;
}

/** The top of the page: which campaign this is, whether it is saved, and the way to another. */
export class Bar {
  private readonly saving = element('span', { id: 'saving' });
  private readonly running = element('span', { id: 'running', role: 'status' });
  private readonly trouble = element('div', { class: 'notice trouble', role: 'alert' });
  private readonly others = element('span', {});
  private offered = '';
  private scripts = 0;

  constructor(
    { choice, rulebooks, path, ownFile, invitations }: SandboxStatus,
    private readonly texts: Texts,
    { menus, choose, restart, install }: Controls,
  ) {
    const games = new Map<GameChoice['game'], string>(ownFile ? [['file', ownFile]] : []);
    const demos = [{ id: 'all', name: texts.all }, ...rulebooks];
    for (const { id, name } of demos) games.set(id, `${texts.demo} ${name}`);
    games.set('blank', texts.blank);
    const languages = new Map(LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]]));
    const visited = invitations.find(
      ({ file, account }) => file === visit?.file && account === visit.account,
    );
    const name = visit ? (visited?.title ?? visit.file) : (games.get(choice.game) ?? '');
    const visitor = [visit?.account ?? texts.byLink, ...(visited?.mayEdit ? [] : [texts.viewOnly])];
    document.title = `${name} – Turnwright`;

    const controls = [
      picker(texts.game, games, choice.game, (game) => {
        choose({ ...choice, game });
      }),
      picker(texts.language, languages, choice.language, (language) => {
        choose({ ...choice, language });
      }),
      choice.game === 'file' ? '' : button(texts.restart, restart),
      button(texts.install, install, { class: 'button primary' }),
    ];
    part('#notices').append(this.trouble);
    part('#bar').append(
      element('div', { class: 'logo' }),
      element(
        'div',
        { class: 'names' },
        element('div', {}, element('h1', { title: path }, name), this.saving),
        element(
          'div',
          {},
          visit ? element('span', { id: 'visitor' }, visitor.join(' · ')) : menus,
          this.running,
        ),
      ),
      element('div', { class: 'controls' }, this.others, ...(visit ? [] : controls)),
    );
  }

  /** Each opens in a tab of its own, as on Google. */
  offer(invitations: readonly Invitation[]): void {
    const { openAs, byLink } = this.texts;
    const ways = invitations.map(
      (each) => [addressOf(each), `${each.title} · ${each.account ?? byLink}`] as const,
    );
    // An open list would close at every poll.
    if (this.offered === JSON.stringify(ways)) return;
    this.offered = JSON.stringify(ways);
    const list = picker(openAs, new Map([['', openAs], ...ways]), '', (address) => open(address));
    list.id = 'open-as';
    this.others.replaceChildren(ways.length > 0 ? list : '');
  }

  showSaving(saving: Saving): void {
    const { texts } = this;
    this.saving.dataset.state = saving.kind;
    this.saving.textContent = texts[saving.kind];
    const failure = saving.kind === 'failed' ? `${texts.failedAdvice} ${saving.cause}` : '';
    const trouble = saving.kind === 'gone' ? texts.goneAdvice : failure;
    // A screen reader would say it again at every poll.
    if (this.trouble.textContent !== trouble) this.trouble.textContent = trouble;
  }

  async whileRunning<T>(script: Promise<T>): Promise<T> {
    this.scripts++;
    this.running.textContent = this.texts.running;
    try {
      return await script;
    } finally {
      if (--this.scripts === 0) this.running.textContent = '';
    }
  }
}

function picker<Value extends string>(
  label: string,
  options: ReadonlyMap<Value, string>,
  chosen: Value,
  onPick: (value: Value) => void,
): HTMLElement {
  const select = element('select', { 'aria-label': label, title: label });
  for (const [value, name] of options) select.add(new Option(name, value, false, value === chosen));
  select.addEventListener('change', () => {
    const picked = select.value as Value;
    // It shows what is open. If the switch works, the page loads afresh.
    select.value = chosen;
    onPick(picked);
  });
  return select;
}
