/** Repair layout: what it cannot bring back, and the repair itself. */
import { hashOf } from '../../../engine/dice/hash';
import { say, type Text } from '../../../engine/text/language';
import { record } from '../../actions/record';
import { lostLogs } from '../../actions/recover';
import type { Calls, Done } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, inputsOf, type Campaign } from '../../storage/campaign';
import { logOf, notice } from '../../storage/history/log';
import { Secret } from '../../storage/secret';
import { WriteBatch } from '../../storage/write-batch';
import { establish, NO_ADDITIONS } from './establish';
import { lossesIn } from './losses';
import * as texts from './texts';

export function prepareRepair(campaign: Campaign): Calls['prepareRepair']['result'] {
  demandStarted(campaign);
  const { notes, certain } = lossesIn(campaign);
  const said = (text: Text) => say(text, campaign.language);
  return {
    title: said(texts.repairAnyway),
    notes: notes.map(said),
    token: tokenOf(campaign),
    losesCells: certain,
  };
}

/** Without the token of a confirmation, it does only what is not known to lose anything. */
export function repair(campaign: Campaign, token?: string): Done {
  demandStarted(campaign);
  if (token === undefined) demandNoLoss(campaign);
  else if (token !== tokenOf(campaign)) throw new Refusal(texts.changedSinceAsked);
  const batch = new WriteBatch(campaign);
  const raised = campaign.sheets
    .values()
    .filter(({ table }) => batch.page(table).raiseHeader())
    .map(({ tab }) => texts.headerRaised({ tab: tab.title }));
  const { result, mended } = establish(batch, NO_ADDITIONS);
  const { turn } = campaign.position;
  return record(batch, Secret.of(campaign.platform), {
    action: 'setup',
    turn,
    result,
    title: texts.repaired,
    log: logOf(turn, { events: [...raised, ...mended].map((text) => notice('setup', text)) }),
    ...lostLogs(campaign),
  });
}

export function demandNoLoss(campaign: Campaign): void {
  const { notes, certain } = lossesIn(campaign);
  if (certain)
    throw new Refusal(
      texts.wouldLose,
      notes.map((text) => ({ text })),
    );
}

function tokenOf(campaign: Campaign): string {
  return hashOf(JSON.stringify([campaign.head.revision, inputsOf(campaign)]));
}
