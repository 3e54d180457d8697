/** Bringing the orders in from the players' files. It can be cut short anywhere, and run again. */
import { addUp } from '../../../engine/collections';
import type { Text } from '../../../engine/text/language';
import { HOUR, MINUTE_MS } from '../../actions/clock/moments';
import type { Platform } from '../../platform';
import type { ShareProgress } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, openCampaign, type Campaign } from '../../storage/campaign';
import { Register } from '../../storage/sharing/register';
import { holdersIn, Intake } from './intake';
import { stepwise } from './mishaps';
import { ifPossible, noteNews } from './news';
import { named, progressOf } from './progress';
import { rateLimited } from './rate-limit';
import * as texts from './texts';

/** What was read longer ago than this is read again, rather than passed for the latest. */
const FRESH_MS = 15 * 60_000;

export interface Collection extends ShareProgress {
  /** The players who have ticked their box for this turn. */
  readonly done: readonly string[];
  /** Those whose files could not be read, and may hold orders. */
  readonly unread: readonly string[];
}

export function hasPlayerFiles(platform: Platform): boolean {
  return new Register(platform).state.hasPlayerFiles;
}

/** Call it under the lock. Unless `afresh`, it goes on with a collection that ran out of time. */
export function collect(hasty: Platform, { afresh = false } = {}): Collection {
  const platform = rateLimited(hasty);
  const register = new Register(platform);
  if (!register.state.hasPlayerFiles) throw new Refusal(texts.noPlayerFiles);
  const campaign = openCampaign(platform);
  demandStarted(campaign);
  const { turn } = campaign.position;
  const last = register.state.collecting;
  const goesOn = !afresh && last.outOfTime && isFresh(platform, register, turn);
  const round = goesOn ? last : { number: last.number + 1, turn, began: platform.now() };
  const due = holdersIn(campaign, register).filter(
    ({ file }) => file.collected?.round !== round.number,
  );

  return stepwise(platform, texts.collectingStopped, () => {
    register.update({ collecting: { ...round, finished: false, outOfTime: false } });
    const finished = new Intake(campaign, register, round.number).run((take) => {
      for (const holder of due) take(holder);
    });
    register.update({ collecting: { ...round, finished, outOfTime: !finished } });
    return accountOf(campaign, register, finished);
  });
}

/**
 * For the hours in which no turn is due. It collects from the files that Drive says their players
 * have edited. Drive may be late, or silent on a file, so it then goes through those of the
 * `awaited` players as far as the first who is not done. Gives whether it opened any.
 */
export function collectNews(campaign: Campaign, awaited: readonly string[]): boolean {
  const { platform } = campaign;
  const register = new Register(platform);
  if (!register.state.hasPlayerFiles) return false;
  noteNews(platform, register);
  const holders = holdersIn(campaign, register);
  const edited = holders.filter(({ file }) => file.hasNews);
  const waiting = holders.filter(({ player }) => awaited.includes(player));
  if (edited.length + waiting.length === 0) return false;

  ifPossible(platform, () => {
    new Intake(campaign, register).run((take) => {
      const notDone = edited.filter((holder) => !take(holder));
      if (waiting.some((holder) => notDone.includes(holder))) return;
      for (const holder of waiting) if (!edited.includes(holder) && !take(holder)) return;
    });
  });
  return true;
}

/** The players whose box was ticked when their file was last read. It opens none. */
export function lastTicked(campaign: Campaign): string[] {
  const register = new Register(campaign.platform);
  if (!register.state.hasPlayerFiles) return [];
  return resultsIn(campaign, register).flatMap(({ player, done }) => (done ? player : []));
}

/** For the confirmation of a turn. It opens no file. */
export function uncollected(campaign: Campaign): Text[] {
  const { platform, position } = campaign;
  const register = new Register(platform);
  const { hasPlayerFiles: isOn, collecting } = register.state;
  if (!isOn) return [];
  const results = resultsIn(campaign, register);
  const doubts = results.flatMap(({ player, unread, doubled }) => [
    ...(unread ? [named(player, texts.unread)] : []),
    ...(doubled ? [named(player, texts.doubled)] : []),
  ]);
  if (collecting.finished && collecting.turn === position.turn) {
    const when = texts.lastCollected({ ago: ago(ageOf(platform, register)) });
    return [...doubts, when];
  }
  const wasBegun = collecting.turn === position.turn || results.length > 0;
  return [wasBegun ? texts.collectedLongAgo : texts.notCollected, ...doubts];
}

function ago(ms: number): Text {
  const minutes = Math.max(1, Math.floor(ms / MINUTE_MS));
  if (minutes < 2 * HOUR) return texts.minutesAgo({ n: minutes });
  return texts.hoursAgo({ n: Math.round(minutes / HOUR) });
}

function ageOf(platform: Platform, { state }: Register): number {
  return Date.parse(platform.now()) - Date.parse(state.collecting.began);
}

function isFresh(platform: Platform, register: Register, turn: number): boolean {
  return register.state.collecting.turn === turn && ageOf(platform, register) < FRESH_MS;
}

/** What each file held when it was last read in this turn. */
function resultsIn(campaign: Campaign, register: Register) {
  return holdersIn(campaign, register).flatMap(({ player, file: { collected, mishap } }) =>
    collected?.turn === campaign.position.turn ? { player, mishap, ...collected } : [],
  );
}

function accountOf(campaign: Campaign, register: Register, finished: boolean): Collection {
  const reached = resultsIn(campaign, register).filter(
    ({ round }) => round === register.state.collecting.number,
  );
  const those = (holds: (each: (typeof reached)[number]) => boolean) =>
    reached.filter(holds).map(({ player }) => player);
  const done = those((each) => each.done);
  const notDone = those((each) => !each.done && !each.mishap);
  const notes = [
    ...reached.flatMap(({ player, late, refused, doubled, leftOut }) => [
      ...(late ? [named(player, texts.lateLines({ n: late }))] : []),
      ...(refused ? [named(player, texts.refusedLines({ n: refused }))] : []),
      ...(leftOut ? [named(player, texts.leftOut({ lines: leftOut }))] : []),
      ...(doubled ? [named(player, texts.doubled)] : []),
    ]),
    ...(notDone.length ? [texts.notDone({ players: notDone.join(', ') })] : []),
  ];
  const n = addUp(reached, (each) => each.orders);
  const all = holdersIn(campaign, register).length;
  const account = {
    title: texts.collected({ n, done: done.length, all }),
    failed: reached.flatMap(({ player, mishap }) => (mishap ? [[player, mishap] as const] : [])),
    notes,
    unfinished: finished ? undefined : texts.collectedSoFar({ n: reached.length, all }),
  };
  return {
    ...progressOf(account, campaign.language),
    done,
    unread: those((each) => !!each.unread),
  };
}
