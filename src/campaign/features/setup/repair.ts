/** Repair layout: what it cannot bring back, and the repair itself. */
import { hashOf } from '../../../engine/dice/hash';
import { say, type Text } from '../../../engine/text/language';
import { own } from '../../../rulebooks/own';
import { record } from '../../actions/record';
import { lostLogs } from '../../actions/recover';
import type { Platform } from '../../platform';
import type { Calls, Done } from '../../protocol';
import { Refusal } from '../../refusal';
import {
  campaignIn,
  demandStarted,
  inputsOf,
  readWorkbook,
  type Campaign,
} from '../../storage/campaign';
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
  return mend(campaign, texts.repaired);
}

/** Gives a campaign the three tabs for own rules, and lists them among its rulebooks. */
export function addOwnRules(platform: Platform): Done {
  const { tabs, grids } = readWorkbook(platform);
  const campaign = campaignIn(platform, tabs, grids, { adding: [own] });
  demandStarted(campaign);
  demandNoLoss(campaign);
  return mend(campaign, texts.ownRulesAdded);
}

function mend(campaign: Campaign, title: Text): Done {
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
    title,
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
