/** What each menu item does. All but `showPage` need only Google's own alerts and prompts. */
import { languageKind } from '../../engine/common/players';
import { listOf, Misread, NO_SURROUNDINGS, orElse, type Kind } from '../../engine/tables/kinds';
import { misreadText } from '../../engine/tables/misread';
import { whole } from '../../engine/tables/number-kinds';
import type { Value } from '../../engine/tables/table';
import { joined, say, type Language, type Text } from '../../engine/text/language';
import { readCell } from '../../workbook/cell';
import { call } from '../calls';
import * as deadline from '../features/deadline/texts';
import { menuOf } from '../menu/menu';
import * as texts from '../menu/texts';
import type { Platform, Screen } from '../platform';
import type { Action, Done, Failure, Reply, Start, PageName } from '../protocol';
import { languageOf } from '../storage/campaign';
import { beat } from '../storage/change-counter';
import { rememberedMenu } from '../storage/remembered';
import { rulebookKind } from '../storage/tables/campaign';
import { CLOCK_KINDS, AUTOMATIC, lengthKind } from '../storage/tables/clock-settings';
import { askForOneContest } from './one-contest';
import { playRound } from './thread-dice';

/** An alert scrolls, but is no place for a whole report of a large game. */
const MOST_LINES = 200;

export class Clicks {
  constructor(
    readonly platform: Platform,
    readonly screen: Screen,
  ) {}

  /** Without authorisation, properties cannot be read. */
  open(authorised: boolean): void {
    const { platform, screen } = this;
    const locale = () => ({ language: languageOf(platform.locale()) });
    screen.showMenu(menuOf(platform.installed, authorised ? rememberedMenu(platform) : locale()));
  }

  showPage(view: PageName): void {
    const reply = call(this, { call: 'open', view });
    if (!reply.ok) this.refuse(reply);
  }

  newGame(): void {
    const request = this.askAboutTheGame();
    if (!request) return;
    const reply = call(this, { call: 'newGame', ...request });
    beat(this.platform);
    this.open(true);
    this.conclude(reply);
  }

  preview(): void {
    this.conclude(call(this, { call: 'preview' }));
  }

  repair(): void {
    const prepared = call(this, { call: 'prepareRepair' });
    if (!prepared.ok) {
      this.refuse(prepared);
      return;
    }
    const { title, notes, token } = prepared.result;
    if (notes.length > 0 && !this.screen.confirm(title, this.fitted(notes))) return;
    const reply = call(this, { call: 'repair', token });
    beat(this.platform);
    this.open(true);
    this.conclude(reply);
  }

  workOnFiles(work: 'collect' | 'publish'): void {
    let reply = call(this, { call: work });
    const question = reply.ok ? reply.result.question : undefined;
    if (question && this.screen.confirm(question.title, question.text)) {
      reply = call(this, { call: 'publish', confirm: question.token });
    }
    beat(this.platform);
    if (reply.ok)
      this.announce({ title: reply.result.title, report: reply.result.notes.join('\n') });
    else this.refuse(reply);
  }

  pauseDeadline(): void {
    this.changed(call(this, { call: 'pause' }));
  }

  extendDeadline(): void {
    const hours = this.askFor(deadline.extend, deadline.byHowMuch, lengthKind, this.language);
    if (hours) this.changed(call(this, { call: 'extend', by: `${hours} hours` }));
  }

  advanceByItself(): void {
    const question = deadline.whenToAdvance({ choices: joined(Object.values(AUTOMATIC), ' / ') });
    const kind = { ...CLOCK_KINDS.automatic, blank: undefined };
    const automatic = this.askFor(deadline.automaticItem, question, kind, this.language);
    if (automatic) this.changed(call(this, { call: 'reschedule', schedule: { automatic } }));
  }

  showLinks(): void {
    const reply = call(this, { call: 'showLinks' });
    beat(this.platform);
    if (!reply.ok) this.refuse(reply);
  }

  showOwnRules(): void {
    const reply = call(this, { call: 'showOwnRules' });
    beat(this.platform);
    if (!reply.ok) this.refuse(reply);
    else if (reply.result.added) this.announce(reply.result.added);
  }

  playOneContest(rulebook: string): void {
    const reply = call(this, { call: 'contests', format: 'plain' });
    if (!reply.ok) {
      this.refuse(reply);
      return;
    }
    const arena = reply.result.arenas.find((each) => each.rulebook.id === rulebook);
    const action = askForOneContest(this.screen, arena, this.language);
    if (action) this.act(action);
  }

  undoTurns(): void {
    const turns = this.askFor(
      texts.undoTurns,
      texts.howManyTurns,
      whole({ least: 1 }),
      this.language,
    );
    if (turns) this.act({ kind: 'undo', turns });
  }

  /**
   * The lock does not outlast a dialog, so it is taken only once the last one has closed. After a round
   * of thread dice, the GM is asked again only if there is more to know than was `agreed`.
   */
  act(action: Action, agreed?: readonly string[]): void {
    const { screen } = this;
    const prepared = call(this, { call: 'prepare', action });
    if (!prepared.ok) {
      this.refuse(prepared);
      return;
    }
    const { title, notes, token, idle, offersNewDice } = prepared.result;
    if (idle) screen.tell(title, this.fitted(notes));
    const known = agreed && notes.every((note) => agreed.includes(note));
    if (idle || (!known && !screen.confirm(title, this.fitted(notes)))) return;
    const newDice = offersNewDice ? screen.choose(title, texts.wantNewDice[this.language]) : false;
    if (newDice === undefined) return;
    const chosen = { ...action, ...(newDice && { newDice }) };
    const reply = call(this, { call: 'commit', action: chosen, token });
    if (!reply.ok && reply.dice) {
      const end = playRound(this, { title, action, dice: reply.dice, language: this.language });
      const rollingRest = { ...action, rollRest: true };
      if (end === 'kept') this.act(action, notes);
      else if (end === 'rollRest') this.act(rollingRest, notes);
      else if (end) this.refuse(end);
      return;
    }
    beat(this.platform);
    // An undo may take back a change of language.
    if (action.kind === 'undo') this.open(true);
    this.conclude(reply);
    if (action.kind === 'open' && reply.ok) this.showOpeningPost();
  }

  /** In an alert of its own, so that none of the report's secrets is copied with it. */
  private showOpeningPost(): void {
    const reply = call(this, { call: 'openingPost', format: 'plain' });
    if (reply.ok) this.screen.tell(texts.toPost[this.language], reply.result.parts.join(''));
    else this.refuse(reply);
  }

  private get language(): Language {
    return rememberedMenu(this.platform).language;
  }

  private askAboutTheGame(): { start: Start; language: Language } | undefined {
    const { newGame: title, whichLanguage, whichRulebooks, whichPlayers } = texts;
    const usual = this.language;
    const language = this.askFor(title, whichLanguage, orElse(languageKind, usual), usual);
    if (!language) return undefined;

    const { installed } = this.platform;
    const choices = joined(installed.map(({ name }) => name));
    const oneOrMore = { ...listOf(rulebookKind(installed)), blank: undefined };
    const rulebooks = this.askFor(title, whichRulebooks({ choices }), oneOrMore, language);
    if (!rulebooks) return undefined;

    const typed = this.screen.ask(title[language], whichPlayers[language]);
    if (typed === undefined) return undefined;
    const players = typed.split(/[,;，、\n]/).filter((name) => name.trim());
    const start: Start = players.length
      ? { kind: 'game', rulebooks, players }
      : { kind: 'demo', demo: rulebooks.join() };
    return { start, language };
  }

  /** Asks until the answer can be read, or the GM gives up. */
  private askFor<T extends Value>(title: Text, question: Text, kind: Kind<T>, language: Language) {
    for (let asked = question; ;) {
      const value = this.screen.ask(say(title, language), say(asked, language));
      if (value === undefined) return undefined;
      const answer = readCell(kind, { value }, NO_SURROUNDINGS);
      if (!(answer instanceof Misread)) return answer;
      asked = joined([misreadText(value.trim(), kind, answer), question], '\n\n');
    }
  }

  private changed(reply: Reply<'preview'>): void {
    beat(this.platform);
    this.conclude(reply);
  }

  private conclude(reply: Reply<'preview'>): void {
    if (reply.ok) this.announce(reply.result);
    else this.refuse(reply);
  }

  private announce({ title, report }: Done): void {
    if (report) this.screen.tell(title, this.fitted(report.split('\n')));
    else this.screen.tell('Turnwright', title);
  }

  private refuse({ title, troubles }: Failure): void {
    const lines = troubles.map(({ text }) => text);
    this.screen.tell('Turnwright', this.fitted([title, ...(lines.length ? ['', ...lines] : [])]));
  }

  private fitted(lines: readonly string[]): string {
    const n = lines.length - MOST_LINES;
    return [
      ...lines.slice(0, MOST_LINES),
      ...(n > 0 ? [say(texts.moreLines({ n }), this.language)] : []),
    ].join('\n');
  }
}
