import type { Rulebook } from '../../engine/rulebook';
import { linksOf } from '../../engine/rulebook/links';
import type { Words } from '../../engine/text/language';
import { canBeOpened, openTheTurn } from '../actions/open-turn';
import { finishRename } from '../actions/roster/texts';
import * as deadline from '../features/deadline/texts';
import { selfCheck } from '../features/self-check/texts';
import * as share from '../features/share/texts';
import type { Menu, MenuEntry } from '../platform';
import type { PageName } from '../protocol';
import type { RememberedMenu } from '../storage/remembered';
import { PAGE_LIST } from './pages';
import * as texts from './texts';

/** A menu item's function is called with no arguments, so each menu command has one of its own. */
export function menuCommandHandler({ id }: Rulebook, command: string): string {
  return `${id}_${command}`.replace(/\W/g, '_');
}

/** In place of a command's id, for the item that asks which contest to play. */
export const ONE_CONTEST = 'one_contest';

export function pageHandler(view: PageName): string {
  return `open_${view}`;
}

export function menuOf(
  installed: readonly Rulebook[],
  { language, rulebooks }: RememberedMenu,
): Menu {
  const item = (label: Words, handler: string) => ({ label: label[language], handler });
  const page = (view: PageName) => item(PAGE_LIST[view].title, pageHandler(view));
  const links = linksOf(installed);
  const enabled = installed.filter(({ id }) => rulebooks?.includes(id) ?? true);
  const hasMaps = enabled.some(
    ({ presentation }) => 'map' in presentation || 'atlas' in presentation,
  );
  const submenus = enabled.flatMap((rulebook): MenuEntry[] => {
    const menuCommands = (rulebook.rules.menuCommands ?? []).map(({ id, name }) =>
      item(name, menuCommandHandler(rulebook, id)),
    );
    const { contests } = rulebook.rules;
    const entries = [
      ...(contests ? [page('battles')] : []),
      ...(contests?.round.only
        ? [item(texts.playOneBattle, menuCommandHandler(rulebook, ONE_CONTEST))]
        : []),
      ...menuCommands,
    ];
    return entries.length ? [{ label: rulebook.name[language], entries }] : [];
  });
  const players = [
    'addPlayer',
    'replacePlayer',
    'retirePlayer',
    'rename',
    'viewAs',
    'remind',
  ] as const;
  const sharing = [
    page('share'),
    item(share.collectOrders, 'collectOrders'),
    item(share.publishNow, 'publishNow'),
  ];
  const clock = [
    page('deadline'),
    item(deadline.pauseOrResume, 'pauseDeadline'),
    item(deadline.extend, 'extendDeadline'),
    item(deadline.automaticItem, 'advanceByItself'),
  ];
  const advanced: MenuEntry[] = [
    page('forecast'),
    page('verify'),
    item(texts.undoTurns, 'undoTurns'),
    ...(links ? [item(links.name, 'showLinks')] : []),
    item(texts.ownRules, 'showOwnRules'),
    page('rules'),
    item(texts.repairLayout, 'repairLayout'),
    page('language'),
    item(selfCheck, 'selfCheck'),
    'separator',
    // Pages fail for people who are signed in to several accounts, and prompts do not.
    item(texts.newGameByPrompts, 'newGame'),
    item(texts.previewAsText, 'preview'),
  ];
  return {
    label: 'Turnwright',
    entries: [
      page('newGame'),
      'separator',
      ...(enabled.some(canBeOpened) ? [item(openTheTurn, 'openTurn')] : []),
      page('paste'),
      page('preview'),
      item(texts.advanceTurn, 'advanceTurn'),
      page('post'),
      ...(hasMaps ? [page('maps')] : []),
      page('pastTurn'),
      item(texts.undo, 'undo'),
      'separator',
      page('console'),
      page('explain'),
      {
        label: texts.players[language],
        entries: [...players.map(page), item(finishRename, 'finishRename')],
      },
      { label: share.share[language], entries: sharing },
      { label: deadline.menu[language], entries: clock },
      ...submenus,
      { label: texts.advanced[language], entries: advanced },
    ],
  };
}
