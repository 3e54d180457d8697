/** Where a campaign's deadline stands, and what a turn, an undo or a pause makes of it. */
import { revised } from '../../../engine/tables/store';
import type { AnyRow, Value } from '../../../engine/tables/table';
import type { Campaign } from '../../storage/campaign';
import type { HistoryEntry } from '../../storage/history/entry';
import { campaignTable, settingsIn, type Settings } from '../../storage/tables/campaign';
import { CLOCK_KINDS, type ClockSettings } from '../../storage/tables/clock-settings';
import { deadlineAt, dueAt, HOUR, momentIn, nextDue, roundedUp, written } from './moments';
import { deadlineIn, isStartOfDay, momentOf } from './reading';
import { nowIn } from './zone';

export type ClockChanges = Partial<ClockSettings & Pick<Settings, 'deadline'>>;

export interface Clock {
  readonly now: number;
  /** Nothing, if the deadline is blank or not a date. */
  readonly due: number | undefined;
  /** The GM wrote it as 00:00, and the next one is written likewise. */
  readonly startsDay: boolean;
  readonly paused: boolean;
  /** Minutes to the deadline, which stand still in a pause. */
  readonly left: number | undefined;
}

export function clockOf(campaign: Campaign): Clock {
  const { timeZone, pausedSince = '' } = campaign.settings;
  const reading = deadlineIn(campaign);
  const startsDay = isStartOfDay(reading);
  const [now, due] = [nowIn(campaign.platform, timeZone), dueAt(momentOf(reading), startsDay)];
  // A date that the GM typed there arrives as its serial number, in text.
  const stopped = momentIn(Number(pausedSince) || pausedSince) ?? now;
  const left = due === undefined ? undefined : due - Math.min(now, stopped);
  return { now, due, startsDay, paused: pausedSince !== '', left };
}

export function afterTurn(campaign: Campaign): ClockChanges {
  const { turnLength } = campaign.settings;
  if (!turnLength) return { heldBack: '' };
  const { now, due, startsDay, paused } = clockOf(campaign);
  const deadline = deadlineAt(nextDue(due, now, turnLength * HOUR), startsDay);
  return { deadline, heldBack: '', ...(paused && { pausedSince: written(now) }) };
}

/** The deadline of the turn returned to, if a turn has moved it. `entries` are newest first. */
export function afterUndo(entries: readonly HistoryEntry[]): ClockChanges {
  const cellIn = (tables: HistoryEntry['inputs']) =>
    settingsIn(tables[campaignTable.id] ?? []).deadline;
  const first = entries
    .filter(({ inputs, result }) => cellIn(inputs) !== cellIn(result))
    .filter(({ action }) => action === 'turn')
    .pop();
  return first ? { deadline: cellIn(first.inputs) ?? null } : {};
}

/** The players get back the time that they had, to the next whole hour. */
export function afterPause({ now, due, startsDay, left = 0 }: Clock): ClockChanges {
  const lost = due === undefined || left <= 0 ? 0 : now + left - due;
  const moved = due !== undefined &&
    lost > 0 && { deadline: deadlineAt(due + roundedUp(lost, HOUR), startsDay) };
  return { pausedSince: '', heldBack: '', ...moved };
}

/** A deadline that has passed, or was never set, is extended from now. */
export function extended({ now, due, startsDay, left = 0 }: Clock, hours: number): ClockChanges {
  const from = due !== undefined && left > 0 ? due : roundedUp(now, HOUR);
  return { deadline: deadlineAt(from + hours * HOUR, startsDay), heldBack: '' };
}

/**
 * The Campaign tab's rows with these changes. A new row goes right under Deadline, so as to take
 * its plain format and not the Format version's; a blank is not worth one.
 */
export function withClock(rows: readonly AnyRow[], changes: ClockChanges): AnyRow[] {
  const blanks: Record<string, { readonly blank?: Value }> = {
    ...CLOCK_KINDS,
    deadline: { blank: null },
  };
  const values = new Map(Object.entries<Value>(changes));
  const changed = rows.map((row) => {
    const value = values.get(row.setting as string);
    values.delete(row.setting as string);
    return value === undefined || value === row.value ? row : revised(row, { value });
  });
  const added = [...values]
    .filter(([setting, value]) => value !== blanks[setting]?.blank)
    .map(([setting, value]) => ({ setting, value }));
  const at = rows.findIndex(({ setting }) => setting === 'deadline') + 1 || rows.length;
  return [...changed.slice(0, at), ...added, ...changed.slice(at)];
}
