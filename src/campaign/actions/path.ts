/** The path that every action takes: read and confirm; then lock, read again, and write once. */
import * as v from 'valibot';
import { orders } from '../../engine/desk/orders';
import { hashOf } from '../../engine/dice/hash';
import { say } from '../../engine/text/language';
import { demandStarted, inputsOf, type Campaign } from '../campaign';
import { Edition } from '../edition';
import { fingerprintsOf } from '../fingerprints';
import type { Action, Confirmation, Done } from '../protocol';
import { Refusal } from '../refusal';
import { Secret } from '../secret';
import { advance } from './advance';
import { errand } from './errand';
import type { Procedure } from './procedure';
import { demandKnownFormat, record } from './record';
import * as texts from './texts';
import { undo } from './undo';

/** Strict, so that a misspelt `turns` does not undo something else. */
export function actionSchema() {
  const flag = v.optional(v.boolean());
  const turns = v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)));
  return v.variant('kind', [
    v.strictObject({ kind: v.literal('advance'), autopilot: flag }),
    v.strictObject({ kind: v.literal('undo'), turns, newDice: flag }),
    v.strictObject({ kind: v.literal('errand'), rulebook: v.string(), errand: v.string() }),
  ]);
}

export function prepare(campaign: Campaign, action: Action): Confirmation {
  const { title, notes, ...flags } = procedureOf(campaign, action).rehearse();
  return {
    ...flags,
    title: say(title, campaign.language),
    notes: notes.map((note) => say(note, campaign.language)),
    token: tokenOf(campaign, action),
  };
}

/** `campaign` must have been read under the lock. */
export function commit(campaign: Campaign, action: Action, token: string): Done {
  demandStarted(campaign);
  if (token !== tokenOf(campaign, action)) {
    const overtaken = !token.startsWith(`${campaign.head.revision}:`);
    throw new Refusal(
      overtaken ? texts.overtaken({ turn: campaign.position.turn }) : texts.editedMeanwhile,
    );
  }
  const procedure = procedureOf(campaign, action);
  const edition = new Edition(campaign);
  const secret = Secret.of(campaign.platform);
  const change = procedure.perform(edition, secret);
  if ('idle' in change) return { title: say(change.idle, campaign.language), report: '' };
  return record(edition, secret, change);
}

function procedureOf(campaign: Campaign, action: Action): Procedure {
  demandKnownFormat(campaign);
  switch (action.kind) {
    case 'advance':
      return advance(campaign, action);
    case 'errand':
      return errand(campaign, action);
    case 'undo':
      return undo(campaign, action);
    default:
      throw new Error(`${action.kind} is not built yet`);
  }
}

/**
 * The choice of new dice is made after the confirmation, so it is no part of what was confirmed.
 * The sequence of senders is: a side and its player may both send orders that one purse pays for.
 */
function tokenOf(campaign: Campaign, action: Action): string {
  const { revision, stamp } = campaign.head;
  const inputs = inputsOf(campaign);
  const asked = Object.entries(action).filter(([name]) => name !== 'newDice');
  const senders = inputs[orders.id]?.map(({ from }) => from);
  const confirmed = [asked.sort(), stamp, fingerprintsOf(inputs), senders];
  return `${revision}:${hashOf(JSON.stringify(confirmed))}`;
}
