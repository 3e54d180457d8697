import { withoutLeftovers } from '../../engine/common/table-dice';
import { seededDice, type DiceSource, type Seeds } from '../../engine/dice/seeds';
import { withSpare } from '../../engine/dice/wanted';
import { resolveSteps } from '../../engine/play/resolve';
import type { Tables } from '../../engine/tables/store';
import type { Outcome } from '../../engine/turn/turn';
import { worldOf } from '../../engine/world';
import type { Matchup } from '../protocol';
import { Refusal } from '../refusal';
import { demandSound, type Campaign } from '../storage/campaign';
import type { Game } from '../storage/game';
import { logOf, type Log } from '../storage/history/log';
import { throwawayDice } from '../storage/secret';
import { threadNotes } from './dice-round';
import { forOneContest, type NarrowedCommand } from './one-contest';
import { lookingAhead } from './opening';
import type { Procedure } from './procedure';
import { starting } from './start-contest';
import * as texts from './texts';
import { formulaWarnings } from './warnings';

/** Something that a rulebook does between turns. It uses the coming turn's dice. */
export function command(
  campaign: Campaign,
  asked: { rulebook: string; errand: string; contest?: string },
): Procedure {
  demandSound(campaign);
  const found = campaign.rulebooks
    .find(({ id }) => id === asked.rulebook)
    ?.rules.menuCommands?.find(({ id }) => id === asked.errand);
  if (!found)
    throw new Refusal(texts.notInThisCampaign({ rulebook: asked.rulebook, command: asked.errand }));
  const { rulebook, contest: typed } = asked;
  return procedureFor(
    campaign,
    rulebook,
    typed === undefined ? found : forOneContest(campaign, rulebook, found, typed),
  );
}

export function contest(campaign: Campaign, match: Matchup): Procedure {
  demandSound(campaign);
  return procedureFor(campaign, match.rulebook, starting(campaign, match), match.between);
}

/**
 * All of a menu command that follows from its inputs and dice. Verify replays a stored one through
 * this.
 */
export function runMenuCommand(
  { position, rulebooks }: Game,
  rulebook: string,
  found: NarrowedCommand,
  seeds: Seeds,
): { result: Tables; log: Log } {
  const { turn, language } = position;
  const outcome = resolveSteps(position, rulebooks, seededDice(seeds), [[rulebook, found.run]]);
  const tables = withoutLeftovers(
    outcome.tables,
    (row) => row.purpose === purposeOf(rulebook, found) && (row.turn ?? turn) === turn,
  );
  const result = lookingAhead({ campaign: { rulebooks }, language }, tables, seeds, turn);
  return { result, log: logOf(turn, outcome) };
}

/** Results that the thread has given for one contest outlast the playing of another. */
const purposeOf = (rulebook: string, { id, contest }: NarrowedCommand) =>
  `${rulebook}/${id}${contest === undefined ? '' : ` ${contest}`}`;

function procedureFor(
  campaign: Campaign,
  rulebook: string,
  found: NarrowedCommand,
  between?: Matchup['between'],
): Procedure {
  const { position, rulebooks, platform, head } = campaign;
  const { turn } = position;
  const run = (dice: DiceSource) =>
    resolveSteps(position, rulebooks, dice, [[rulebook, found.run]]);
  const isIdle = ({ events, ledger, rolls }: Outcome | Log) =>
    events.length + ledger.length + rolls.length === 0;
  return {
    thread: { purpose: purposeOf(rulebook, found), trial: (dice) => withSpare(run(dice)) },

    rehearse() {
      const outcome = run(throwawayDice(platform)(turn));
      const idle = isIdle(outcome);
      const notes = idle
        ? [found.idle]
        : [
            texts.withoutAdvancing({ turn }),
            ...(found.notes?.(worldOf(position, rulebooks)) ?? []),
            ...threadNotes(campaign, outcome.rolls),
            ...formulaWarnings(campaign),
          ];
      return { title: found.name, notes, idle };
    },

    perform(batch, secret) {
      const { result, log } = runMenuCommand(campaign, rulebook, found, secret.seeds(head, turn));
      if (isIdle(log)) return { idle: found.idle };
      batch.update(result);
      return {
        action: 'errand',
        errand: { rulebook, id: found.id, between, contest: found.contest },
        title: found.name,
        turn,
        result,
        log,
      };
    },
  };
}
