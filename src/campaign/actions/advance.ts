import { withoutLeftovers } from '../../engine/common/table-dice';
import { seededDice } from '../../engine/dice/seeds';
import { withSpare } from '../../engine/dice/wanted';
import { resolveTurn, settleTurn, type Play, type TurnOutcome } from '../../engine/play/resolve';
import type { Tables } from '../../engine/tables/store';
import { joined, say } from '../../engine/text/language';
import type { Done } from '../protocol';
import { demandSound, type Campaign } from '../storage/campaign';
import type { Game } from '../storage/game';
import { logOf, logOfOpening, notice, together, type Log } from '../storage/history/log';
import { throwawayDice } from '../storage/secret';
import { campaignTable, withSettings } from '../storage/tables/campaign';
import { seedRevealed } from '../texts';
import { withAnnounced } from './announced';
import { afterTurn, withClock } from './clock/clock';
import { asText } from './log-text';
import { addListedColumns, heldStill } from './own-columns';
import type { Procedure } from './procedure';
import { rerunNotices } from './rerun';
import * as texts from './texts';
import { warningsOf } from './warnings';

export function advance(
  campaign: Campaign,
  { autopilot = false }: { autopilot?: boolean },
): Procedure {
  demandSound(campaign);
  const { position, rulebooks, head } = campaign;
  const { turn } = position;
  return {
    thread: {
      purpose: 'advance',
      trial: (dice) => withSpare(settleTurn(position, rulebooks, { dice: () => dice, autopilot })),
    },

    rehearse: () => ({
      title: texts.playTurn({ turn }),
      notes: warningsOf(
        campaign,
        settleTurn(withAnnounced(campaign), rulebooks, {
          dice: throwawayDice(campaign.platform),
          autopilot,
        }),
      ),
    }),

    perform(batch, secret) {
      const dice = (of: number) => seededDice(secret.seeds(head, of));
      const { result: played, log } = playTurn(campaign, { dice, autopilot });
      const settings = withClock(played[campaignTable.id] ?? [], afterTurn(campaign));
      const result = { ...played, [campaignTable.id]: settings };
      batch.update(result);
      addListedColumns(batch, result);

      const seeds = secret.seeds(head, turn);
      const pledge = secret.pledge(campaign, head, turn + 1);
      const revealed = notice('dice', seedRevealed({ turn, seed: seeds.open }), 'public');
      return {
        action: 'turn',
        turn,
        autopilot,
        seeds,
        result,
        title: texts.turnPlayed({ turn }),
        log: together([
          logOf(turn, { events: rerunNotices(campaign, seeds) }),
          log,
          logOf(turn, { events: pledge.length ? [revealed, ...pledge] : [] }),
        ]),
        showing: [],
        head: {
          played: Math.max(head.played ?? 0, turn),
          undone: head.undone.filter((each) => each.turn > turn),
        },
      };
    },
  };
}

/** All of a turn that follows from its inputs and dice. Verify replays a stored turn through this. */
export function playTurn({ position, rulebooks }: Game, play: Play): { result: Tables; log: Log } {
  const { turn } = position;
  const outcome = resolveTurn(position, rulebooks, play);
  const settings = withSettings(position.tables[campaignTable.id] ?? [], { turn: turn + 1 });
  const result = {
    ...withoutLeftovers(outcome.tables, (row) => (row.turn ?? turn) <= turn),
    [campaignTable.id]: settings,
  };
  return { result, log: logOfTurn(turn, outcome) };
}

/** The coming turn's report, on dice that are not the real ones, but for those announced. Nothing is written. */
export function preview(campaign: Campaign): Done {
  demandSound(campaign);
  const { position, rulebooks, platform, language } = campaign;
  const outcome = resolveTurn(withAnnounced(campaign), rulebooks, {
    dice: throwawayDice(platform),
  });
  const log = logOfTurn(position.turn, outcome);
  const byChance = log.rolls.length > 0 || log.orders.some(({ source }) => source === 'autopilot');
  const caveats = [byChance ? texts.previewWithDice : texts.previewOnly, ...heldStill(campaign)];
  return {
    title: say(texts.previewOf(position), language),
    report: `${say(joined(caveats, '\n'), language)}\n\n${asText(campaign, log, language)}`,
  };
}

function logOfTurn(turn: number, outcome: TurnOutcome): Log {
  return together([logOf(turn, outcome), logOfOpening(turn + 1, outcome.opening)]);
}
