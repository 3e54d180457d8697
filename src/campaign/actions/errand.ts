import { withoutLeftovers } from '../../engine/desk/table-dice';
import { seededDice, type DiceSource } from '../../engine/dice/seeds';
import { resolveSteps, type Outcome } from '../../engine/turn/resolve';
import { demandSound, type Campaign } from '../campaign';
import { logOf } from '../log';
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
  const { position, rulebooks, platform, head } = campaign;
  const { turn } = position;
  const found = rulebooks
    .find(({ id }) => id === asked.rulebook)
    ?.errands?.find(({ id }) => id === asked.errand);
  if (!found) throw new Refusal(texts.notInThisCampaign(asked));

  const run = (dice: DiceSource) =>
    resolveSteps(position, rulebooks, dice, [[asked.rulebook, found.run]]);
  const isIdle = ({ events, ledger, rolls }: Outcome) =>
    events.length + ledger.length + rolls.length === 0;
  const purpose = `${asked.rulebook}/${found.id}`;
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
        errand: { rulebook: asked.rulebook, id: found.id },
        title: found.name,
        turn,
        result,
        log: logOf(turn, outcome),
      };
    },
  };
}
