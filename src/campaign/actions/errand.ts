import { withoutLeftovers } from '../../engine/desk/table-dice';
import { seededDice, type DiceSource } from '../../engine/dice/seeds';
import type { Errand } from '../../engine/rulebook';
import { resolveSteps, type Outcome } from '../../engine/turn/resolve';
import { demandSound, type Campaign } from '../campaign';
import { starting } from '../contests/start';
import { logOf } from '../log';
import type { Match } from '../protocol';
import { Refusal } from '../refusal';
import { throwawayDice } from '../secret';
import { threadNotes } from '../thread/round';
import { lookingAhead } from './opening';
import type { Procedure } from './procedure';
import * as texts from './texts';
import { formulaWarnings } from './warnings';

/** Something that a rulebook does between turns. It uses the coming turn's dice. */
export function errand(campaign: Campaign, asked: { rulebook: string; errand: string }): Procedure {
  demandSound(campaign);
  const found = campaign.rulebooks
    .find(({ id }) => id === asked.rulebook)
    ?.errands?.find(({ id }) => id === asked.errand);
  if (!found) throw new Refusal(texts.notInThisCampaign(asked));
  return procedureFor(campaign, asked.rulebook, found);
}

export function contest(campaign: Campaign, match: Match): Procedure {
  demandSound(campaign);
  return procedureFor(campaign, match.rulebook, starting(campaign, match));
}

function procedureFor(campaign: Campaign, rulebook: string, found: Errand): Procedure {
  const { position, rulebooks, platform, head } = campaign;
  const { turn } = position;
  const run = (dice: DiceSource) =>
    resolveSteps(position, rulebooks, dice, [[rulebook, found.run]]);
  const isIdle = ({ events, ledger, rolls }: Outcome) =>
    events.length + ledger.length + rolls.length === 0;
  const purpose = `${rulebook}/${found.id}`;
  return {
    thread: { purpose, trial: (dice) => run(dice).rolls },

    rehearse() {
      const outcome = run(throwawayDice(platform)(turn));
      const idle = isIdle(outcome);
      const notes = idle
        ? [found.idle]
        : [
            texts.withoutAdvancing({ turn }),
            ...threadNotes(campaign, outcome.rolls),
            ...formulaWarnings(campaign),
          ];
      return { title: found.name, notes, idle };
    },

    perform(edition, secret) {
      const outcome = run(seededDice(secret.seeds(head, turn)));
      if (isIdle(outcome)) return { idle: found.idle };
      const tables = withoutLeftovers(
        outcome.tables,
        (row) => row.purpose === purpose && (row.turn ?? turn) === turn,
      );
      const result = lookingAhead(edition, tables, secret.seeds(head, turn), turn);
      edition.update(result);
      return {
        action: 'errand',
        errand: { rulebook, id: found.id },
        title: found.name,
        turn,
        result,
        log: logOf(turn, outcome),
      };
    },
  };
}
