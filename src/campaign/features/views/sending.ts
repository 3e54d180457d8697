import { seededDice, seedsFor } from '../../../engine/dice/seeds';
import { lookAhead } from '../../../engine/play/resolve';
import type { Rulebook } from '../../../engine/rulebook';
import { Halt } from '../../../engine/problem';
import type { Tables } from '../../../engine/tables/store';
import { recomputed } from '../../actions/opening';
import { finishing } from '../../actions/roster/by-hand';
import { demandSound, troublesIn, type Campaign } from '../../storage/campaign';
import { Secret } from '../../storage/secret';

/**
 * The campaign for whatever is sent to a reader. Status sheets and computed columns are as the last
 * action left them, so they are worked out afresh: the GM may since have answered or edited anything.
 */
export function campaignToSend(campaign: Campaign): Campaign {
  const { platform, position, rulebooks, head } = campaign;
  const { turn } = position;
  demandSound(campaign);
  // A copy of the file has no dice until its first action, and so no opening to count on.
  const real = Secret.kept(platform)?.seeds(head, turn);
  const books = real ? rulebooks : rulebooks.map(withoutOpening);
  const seeds = real ?? seedsFor('copy', turn, 0);
  const computed = recomputed(campaign, withRenameFinished(campaign), seeds, turn);
  const tables = lookAhead({ ...position, tables: computed }, books, seededDice(seeds));
  return { ...campaign, position: { ...position, tables } };
}

function withoutOpening(rulebook: Rulebook): Rulebook {
  return { ...rulebook, rules: { ...rulebook.rules, opening: undefined } };
}

/** If two sides have swapped names in some tabs alone, each would be sent the other's rows of the rest. */
function withRenameFinished(campaign: Campaign): Tables {
  const { former, plan } = finishing(campaign);
  try {
    if (former !== campaign && troublesIn(former).length === 0) return plan().tables;
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return campaign.position.tables;
}
