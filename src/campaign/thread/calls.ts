import * as v from 'valibot';
import { tableDice } from '../../engine/desk/table-dice';
import { rowOf } from '../../engine/tables/table';
import { say } from '../../engine/text/language';
import { fold } from '../../engine/text/tokens';
import { worldOf } from '../../engine/world';
import { actionSchema, procedureOf } from '../actions/path';
import type { Handlers } from '../calls/handlers';
import type { Campaign } from '../campaign';
import { editRows } from '../desk/edit';
import type { DicePaste, DiceReading, ThreadCalls } from '../protocol';
import { Refusal } from '../refusal';
import { Secret } from '../secret';
import { asPosted, specOf } from './lines';
import { readResults, type Results } from './results';
import { wantedFor } from './round';
import * as texts from './texts';

const paste = () => ({ action: actionSchema(), text: v.string() });

/** Even a reading takes the lock: in a copy of the file it may have to make the secret. */
export const threadCalls: Handlers<keyof ThreadCalls> = {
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
};

interface Reading extends Results {
  readonly purpose: string;
}

function read(campaign: Campaign, { action, text }: DicePaste): Reading {
  const procedure = procedureOf(campaign, action);
  const wanted = wantedFor(campaign, procedure, Secret.of(campaign.platform));
  if (!procedure.thread || wanted.length === 0) throw new Refusal(texts.nothingWanted);
  return { ...readResults(asPosted(wanted), text), purpose: procedure.thread.purpose };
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

function worded({ language }: Campaign, { results, unread }: Results): DiceReading {
  return {
    understood: results.map(({ roll, result }) => `${roll.label}: ${roll.dice} = ${result}`),
    unread: [...new Set(unread.map((text) => say(text, language)))],
  };
}
