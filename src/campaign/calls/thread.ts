import * as v from 'valibot';
import { diceSyntax, type DiceSyntax } from '../../engine/common/house-rules';
import { tableDice } from '../../engine/common/table-dice';
import { revised } from '../../engine/tables/store';
import { rowOf } from '../../engine/tables/table';
import { say, type Text } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf } from '../../engine/world';
import { everySyntax, keptFor, wantedFor } from '../actions/dice-round';
import { editRows } from '../actions/edit';
import { actionSchema, procedureOf } from '../actions/path';
import { asPosted } from '../actions/thread-dice/lines';
import { readResults, type DiceResults } from '../actions/thread-dice/results';
import { specOf } from '../actions/thread-dice/syntax';
import * as texts from '../actions/thread-dice/texts';
import type { DicePaste, DiceReading, ThreadCalls } from '../protocol';
import { Refusal } from '../refusal';
import type { Campaign } from '../storage/campaign';
import { tableIn } from '../storage/rulebooks';
import { Secret } from '../storage/secret';
import { houseRuleRow, houseRules } from '../storage/tables/house-rules';
import type { CallHandlers } from './handlers';

const paste = () => ({ action: actionSchema(), text: v.string(), html: v.optional(v.string()) });

/** Even a reading takes the lock: in a copy of the file it may have to make the secret. */
export const threadCalls: CallHandlers<keyof ThreadCalls> = {
  readDice: {
    takes: paste,
    gives: ({ open, locked }, request) =>
      locked(() => {
        const campaign = open();
        return worded(campaign, read(campaign, request));
      }),
  },
  fileDice: {
    takes: paste,
    gives: ({ open, locked }, request) =>
      locked(() => {
        const campaign = open();
        const reading = read(campaign, request);
        if (reading.results.length > 0) keep(campaign, reading);
        return worded(campaign, reading);
      }),
  },
  chooseDiceSyntax: {
    takes: () => ({ syntax: v.picklist(everySyntax()) }),
    gives: ({ open, locked }, { syntax }) =>
      locked(() => {
        choose(open(), syntax);
        return null;
      }),
  },
};

function choose(campaign: Campaign, value: DiceSyntax): void {
  const row = worldOf(campaign.position, campaign.rulebooks).find(
    tableIn(campaign, houseRules),
    diceSyntax.id,
  );
  const fresh = { ...houseRuleRow(diceSyntax, campaign.language), value };
  editRows(campaign, houseRules, row ? { changed: [revised(row, { value })] } : { added: [fresh] });
}

interface Reading extends DiceResults {
  readonly purpose: string;
}

function read(campaign: Campaign, { action, text, html }: DicePaste): Reading {
  const procedure = procedureOf(campaign, action);
  const secret = Secret.of(campaign.platform);
  const wanted = wantedFor(campaign, procedure, secret);
  if (!procedure.thread || wanted.length === 0) throw new Refusal(texts.nothingWanted);
  const { position, rulebooks, language } = campaign;
  const results = readResults(asPosted(wanted), text, {
    html,
    language,
    rulebooks,
    turn: position.turn,
    syntax: worldOf(position, rulebooks).rule(diceSyntax),
    kept: keptFor(campaign, procedure, secret),
  });
  return { ...results, purpose: procedure.thread.purpose };
}

/** A row that has one of these labels already was rolled on other dice, or it would not be wanted. */
function keep(campaign: Campaign, { results, purpose }: Reading): void {
  const world = worldOf(campaign.position, campaign.rulebooks);
  const { turn } = world;
  const labels = new Set(results.map(({ roll }) => fold(roll.label)));
  editRows(campaign, tableDice, {
    removed: world
      .rows(tableDice)
      .filter((row) => (row.turn ?? turn) === turn && labels.has(fold(row.label))),
    added: results.map(({ roll, result }) =>
      rowOf(tableDice, { turn, label: roll.label, result, dice: specOf(roll), purpose }),
    ),
  });
}

function worded({ language }: Campaign, { results, unread, passedOver }: DiceResults): DiceReading {
  const said = (remarks: readonly Text[]) => [
    ...new Set(remarks.map((text) => say(text, language))),
  ];
  return {
    understood: results.map(({ roll, label, result }) => `${label}: ${roll.dice} = ${result}`),
    unread: said(unread),
    ...(passedOver.length > 0 && { passedOver: said(passedOver) }),
  };
}
