/**
 * Open the turn: its opening is rolled and told before anyone orders. Nothing of it is applied. The
 * turn makes the same opening again, from the same dice, when it is played.
 */
import { threadDice } from '../../engine/common/house-rules';
import { tableDice } from '../../engine/common/table-dice';
import type { Roll } from '../../engine/dice/roller';
import { seededDice, type DiceSource, type Seeds } from '../../engine/dice/seeds';
import { awaitedIn } from '../../engine/dice/wanted';
import { parseDice } from '../../engine/numbers/dice';
import { playOpening } from '../../engine/play/resolve';
import type { Rulebook } from '../../engine/rulebook';
import type { Phases } from '../../engine/rulebook/phases';
import type { Tables } from '../../engine/tables/store';
import { rowOf, type AnyRow, type RowOf } from '../../engine/tables/table';
import { words, type Text } from '../../engine/text/language';
import { phrase } from '../../engine/text/phrase';
import { fold } from '../../engine/text/tokens';
import { worldOf, type World } from '../../engine/world';
import { demandSound, type Campaign } from '../storage/campaign';
import type { Game } from '../storage/game';
import { logOfOpening, type Log } from '../storage/history/log';
import { throwawayDice } from '../storage/secret';
import { campaignTable, withOpened } from '../storage/tables/campaign';
import { openingAsTold } from './announced';
import { threadNotes } from './dice-round';
import { lookingAhead } from './opening';
import type { Procedure } from './procedure';
import { wholeEntriesOnShow } from './recover';

const PURPOSE = 'open';

export const openTheTurn = words('Open the turn');
const question = phrase('Open turn {turn}?');
const isOpen = phrase('Turn {turn} is open');
const nothingToOpen = words('In this game nothing is rolled or posted before the orders.');
const whatItDoes = words(
  'This tells how the turn begins, and gives you the post. It takes effect when you advance the turn.',
);
const sameDice = words('The turn was opened before. The dice that were rolled then still count.');
const unchanged = phrase('Turn {turn} is open already, and its opening has not changed.');
const fightsComeFirst = words(
  'A battle still waits for commands. Its outcome may change the opening.',
);
const neverOpened = words(
  'This turn has not been opened, so the players ordered without seeing how it begins. To post that first, choose Open the turn.',
);
const hasChanged = words(
  'The turn’s opening has changed since you opened it. To post it as it will be played, choose Open the turn again.',
);

export function canBeOpened({ rules, presentation }: Rulebook): boolean {
  return rules.opening !== undefined && presentation.phases !== undefined;
}

/** The phases through which the GM is led: in a game that is played so, or a turn that was opened. */
export function ledPhases(world: World): Phases | undefined {
  return world.rulebooks
    .filter(canBeOpened)
    .map(({ presentation }) => presentation.phases)
    .find((each) => world.isOpened || each?.areLed(world));
}

/** Whether the last turn left fights for the GM to play. */
export function fightsWait(world: World): boolean {
  return world.rulebooks.some(({ rules }) => rules.contests?.awaitGm?.(world));
}

export function openTurn(campaign: Campaign): Procedure {
  demandSound(campaign);
  const { position, rulebooks, platform, head } = campaign;
  const { turn } = position;
  if (!rulebooks.some(canBeOpened)) {
    return {
      rehearse: () => ({ title: openTheTurn, notes: [nothingToOpen], idle: true }),
      perform: () => ({ idle: nothingToOpen }),
    };
  }
  return {
    thread: { purpose: PURPOSE, trial: (dice) => opening(campaign, dice).rolls },

    rehearse() {
      const world = worldOf(position, rulebooks);
      const { rolls } = opening(campaign, throwawayDice(platform)(turn));
      return {
        title: question({ turn }),
        notes: [
          world.isOpened ? sameDice : whatItDoes,
          ...(fightsWait(world) ? [fightsComeFirst] : []),
          ...threadNotes(campaign, rolls),
        ],
      };
    },

    perform(batch, secret) {
      if (openingAsTold(campaign)) return { idle: unchanged({ turn }) };
      const { result, log } = runOpening(campaign, secret.seeds(head, turn));
      batch.update(result);
      return {
        action: 'open',
        title: isOpen({ turn }),
        turn,
        result,
        log,
        reopens: true,
        showing: wholeEntriesOnShow(campaign),
      };
    },
  };
}

function opening({ position, rulebooks }: Game, dice: DiceSource) {
  return playOpening({ ...position, opened: position.turn }, rulebooks, dice);
}

/** All of an opening that follows from its inputs and dice. Verify replays a stored one through this. */
export function runOpening(game: Game, seeds: Seeds): { result: Tables; log: Log } {
  const { tables, turn, language } = game.position;
  const outcome = opening(game, seededDice(seeds));
  const marked = {
    ...tables,
    [campaignTable.id]: withOpened(tables[campaignTable.id] ?? [], turn),
    [tableDice.id]: withResults(tables[tableDice.id] ?? [], awaitedIn(outcome.rolls), turn),
  };
  const result = lookingAhead({ campaign: game, language }, marked, seeds, turn);
  return { result, log: logOfOpening(turn, outcome) };
}

/** What was rolled in the thread's place has been told, so the turn must not ask for it again. */
function withResults(rows: readonly AnyRow[], rolls: readonly Roll[], turn: number) {
  if (rolls.length === 0) return rows;
  const labels = new Set(rolls.map(({ label }) => fold(label)));
  const others = (rows as readonly RowOf<typeof tableDice>[]).filter(
    (row) => (row.turn ?? turn) !== turn || !labels.has(fold(row.label)),
  );
  const made = rolls.map(({ label, total: result, dice }) =>
    rowOf(tableDice, { turn, label, result, dice: parseDice(dice) ?? null, purpose: PURPOSE }),
  );
  return [...others, ...made];
}

/** For a turn on new dice, whose opening nobody has seen. */
export function unopened(tables: Tables): Tables {
  const settings = tables[campaignTable.id];
  return settings ? { ...tables, [campaignTable.id]: withOpened(settings, undefined) } : tables;
}

/** Whether the thread has yet to roll the opening, which nobody can then have seen. */
export function awaitsOpening(campaign: Campaign): boolean {
  const { position, rulebooks, platform } = campaign;
  const { turn } = position;
  if (position.opened === turn || !rulebooks.some(canBeOpened)) return false;
  if (worldOf(position, rulebooks).rule(threadDice).length === 0) return false;
  return awaitedIn(opening(campaign, throwawayDice(platform)(turn)).rolls).length > 0;
}

/** For the confirmation of a turn. */
export function openingWarnings(campaign: Campaign): Text[] {
  const { opened, turn } = campaign.position;
  if (opened === turn) return openingAsTold(campaign) ? [] : [hasChanged];
  return awaitsOpening(campaign) ? [neverOpened] : [];
}
