/** The path that every action takes: read and confirm; then lock, read again, and write once. */
import * as v from 'valibot';
import { orders } from '../../engine/common/orders';
import { hashOf } from '../../engine/dice/hash';
import { joined, LANGUAGES, say } from '../../engine/text/language';
import type { Action, Confirmation, Done } from '../protocol';
import { atLeast, flag, match, someText } from '../protocol/fields';
import { Refusal } from '../refusal';
import { demandStarted, inputsOf, type Campaign } from '../storage/campaign';
import { fingerprintsOf } from '../storage/history/fingerprints';
import { Secret } from '../storage/secret';
import { WriteBatch } from '../storage/write-batch';
import { advance } from './advance';
import { roster } from './change-roster';
import { command, contest } from './command';
import { DiceAwaited, wantedFor } from './dice-round';
import { openTurn } from './open-turn';
import type { Briefing, Procedure } from './procedure';
import { demandKnownFormat, record } from './record';
import { renameNotice } from './roster/by-hand';
import * as texts from './texts';
import { undo } from './undo';

/** Strict, so that a misspelt `turns` does not undo something else. */
export function actionSchema() {
  const name = v.string();
  return v.variant('kind', [
    v.strictObject({ kind: v.literal('open'), rollRest: flag() }),
    v.strictObject({ kind: v.literal('advance'), autopilot: flag(), rollRest: flag() }),
    v.strictObject({ kind: v.literal('undo'), turns: atLeast(1), newDice: flag() }),
    v.strictObject({
      kind: v.literal('errand'),
      rulebook: v.string(),
      errand: v.string(),
      contest: someText(),
      rollRest: flag(),
    }),
    v.strictObject({ kind: v.literal('contest'), ...match() }),
    v.strictObject({
      kind: v.literal('addPlayer'),
      player: name,
      side: name,
      rulebook: someText(),
      details: someText(),
    }),
    v.strictObject({ kind: v.literal('replacePlayer'), player: name, by: name }),
    v.strictObject({
      kind: v.literal('retirePlayer'),
      player: name,
      sides: v.picklist(['autopilot', 'gm', 'leave']),
    }),
    v.strictObject({
      kind: v.literal('rename'),
      of: v.picklist(['player', 'side']),
      name,
      to: name,
    }),
    v.strictObject({ kind: v.literal('finishRename') }),
    v.strictObject({ kind: v.literal('language'), language: v.picklist(LANGUAGES) }),
  ]);
}

export function prepare(campaign: Campaign, action: Action): Confirmation {
  const { title, notes, ...flags } = briefingOf(campaign, action);
  return {
    ...flags,
    title: say(title, campaign.language),
    notes: notes.map((note) => say(note, campaign.language)),
    token: tokenOf(campaign, action),
  };
}

/** A rename by hand comes first, among the notes or before the problems that it may have caused. */
function briefingOf(campaign: Campaign, action: Action): Briefing {
  demandKnownFormat(campaign);
  const offer = ['undo', 'finishRename'].includes(action.kind) ? undefined : renameNotice(campaign);
  try {
    const briefing = procedureOf(campaign, action).rehearse();
    return offer ? { ...briefing, notes: [offer, ...briefing.notes] } : briefing;
  } catch (error) {
    if (!offer || !(error instanceof Refusal)) throw error;
    throw new Refusal(joined([error.title, offer], ' '), error.troubles, error.fault);
  }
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
  const batch = new WriteBatch(procedure.campaign ?? campaign, procedure.language);
  const secret = Secret.of(campaign.platform);
  const wanted =
    'rollRest' in action && action.rollRest ? [] : wantedFor(campaign, procedure, secret);
  if (wanted.length > 0) throw new DiceAwaited(campaign, wanted);
  const change = procedure.perform(batch, secret);
  if ('idle' in change) return { title: say(change.idle, campaign.language), report: '' };
  return record(batch, secret, change);
}

export function procedureOf(campaign: Campaign, action: Action): Procedure {
  demandKnownFormat(campaign);
  switch (action.kind) {
    case 'open':
      return openTurn(campaign);
    case 'advance':
      return advance(campaign, action);
    case 'errand':
      return command(campaign, action);
    case 'contest':
      return contest(campaign, action);
    case 'undo':
      return undo(campaign, action);
    case 'addPlayer':
    case 'replacePlayer':
    case 'retirePlayer':
    case 'rename':
    case 'finishRename':
    case 'language':
      return roster(campaign, action);
  }
}

/**
 * Choices about dice are made after the confirmation, so they are no part of what was confirmed.
 * The sequence of senders is: a side and its player may both send orders that one purse pays for.
 */
function tokenOf(campaign: Campaign, action: Action): string {
  const { revision, stamp } = campaign.head;
  const inputs = inputsOf(campaign);
  const asked = Object.entries(action).filter(([name]) => !['newDice', 'rollRest'].includes(name));
  const senders = inputs[orders.id]?.map(({ from }) => from);
  const confirmed = [asked.sort(), stamp, fingerprintsOf(inputs), senders];
  return `${revision}:${hashOf(JSON.stringify(confirmed))}`;
}
