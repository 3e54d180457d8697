/** The functions that Google calls. The build makes a top-level stub for each, and for each formula. */
import { callWithJson } from './campaign/calls';
import { Clicks } from './campaign/entry/clicks';
import { checkDeadline } from './campaign/entry/hourly';
import { checkGoogle } from './campaign/features/self-check';
import { menuCommandHandler, ONE_CONTEST, pageHandler } from './campaign/menu/menu';
import { pageNames } from './campaign/menu/pages';
import { RULEBOOKS } from './rulebooks/index';
import { demandConsent } from './sheets/consent';
import { google } from './sheets/platform';
import { isAuthorised, screen } from './sheets/screen';

/** For every item of the menu. */
function clicks(): Clicks {
  demandConsent();
  return new Clicks(google(RULEBOOKS), screen);
}

export function onOpen(event?: GoogleAppsScript.Events.SheetsOnOpen): void {
  new Clicks(google(RULEBOOKS), screen).open(isAuthorised(event));
}

export function onInstall(): void {
  onOpen();
}

export function newGame(): void {
  clicks().newGame();
}

export function preview(): void {
  clicks().preview();
}

export function openTurn(): void {
  clicks().act({ kind: 'open' });
}

export function advanceTurn(): void {
  clicks().act({ kind: 'advance' });
}

export function undo(): void {
  clicks().act({ kind: 'undo' });
}

export function undoTurns(): void {
  clicks().undoTurns();
}

export function finishRename(): void {
  clicks().act({ kind: 'finishRename' });
}

export function showLinks(): void {
  clicks().showLinks();
}

export function showOwnRules(): void {
  clicks().showOwnRules();
}

export function repairLayout(): void {
  clicks().repair();
}

export function selfCheck(): void {
  checkGoogle(clicks());
}

export function collectOrders(): void {
  clicks().workOnFiles('collect');
}

export function publishNow(): void {
  clicks().workOnFiles('publish');
}

export function pauseDeadline(): void {
  clicks().pauseDeadline();
}

export function extendDeadline(): void {
  clicks().extendDeadline();
}

export function advanceByItself(): void {
  clicks().advanceByItself();
}

/** The clock trigger's. */
export function everyHour(): void {
  checkDeadline(google(RULEBOOKS));
}

export const pages: Record<string, () => void> = Object.fromEntries(
  pageNames().map((view) => [
    pageHandler(view),
    () => {
      clicks().showPage(view);
    },
  ]),
);

export const menuCommands: Record<string, () => void> = Object.fromEntries(
  RULEBOOKS.flatMap((rulebook) => {
    const { menuCommands: commands = [], contests } = rulebook.rules;
    const handler = (id: string, click: () => void) =>
      [menuCommandHandler(rulebook, id), click] as const;
    const playOne = handler(ONE_CONTEST, () => {
      clicks().playOneContest(rulebook.id);
    });
    return [
      ...commands.map(({ id }) =>
        handler(id, () => {
          clicks().act({ kind: 'errand', rulebook: rulebook.id, errand: id });
        }),
      ),
      ...(contests?.round.only ? [playOne] : []),
    ];
  }),
);

/** For the console and the command line: a request and its reply, each as JSON. */
export function turnwrightCall(json: unknown): string {
  return callWithJson({ platform: google(RULEBOOKS), screen }, json);
}
