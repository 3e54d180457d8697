/** An entry's seeds, hashes and rolls. No rule runs, so entries of any rules version are checked. */
import { labelsMeant } from '../../../engine/common/former-names';
import { tableDice } from '../../../engine/common/table-dice';
import { hashOf } from '../../../engine/dice/hash';
import { seededDice, type DiceSource } from '../../../engine/dice/seeds';
import { parseDice } from '../../../engine/numbers/dice';
import type { Rulebook } from '../../../engine/rulebook';
import { sameValue } from '../../../engine/tables/table';
import { LANGUAGES } from '../../../engine/text/language';
import { fold } from '../../../engine/text/tokens';
import { rosterDiceOf } from '../../actions/roster/plan';
import type { HistoryEntry } from '../../storage/history/entry';
import { DICE_NOTICE, type LoggedEvent, type LoggedRoll } from '../../storage/history/log';
import type { RulebookSet } from '../../storage/rulebooks';
import { worldIn } from '../views/entries';
import { failure, unchecked, type Finding } from './finding';
import type { Keyring } from './keyring';
import * as texts from './texts';

/** Seeds and hashes are found by their shape, so that a later release may reword their sentences. */
export function hashesIn(text: string): string[] {
  return text.match(/\b[0-9a-f]{64}\b/g) ?? [];
}

/** A turn reveals its own seed and then pledges the next. Any other action only pledges. */
export function checkSeeds(
  entry: HistoryEntry,
  rulebooks: readonly Rulebook[],
  keyring: Keyring,
): Finding[] {
  const { action, head, turn, log } = entry;
  const published = log.events.filter(
    ({ rule, text }) => rule === DICE_NOTICE && hashesIn(text.en).length > 0,
  );
  const pledged = (of: number) => (event: LoggedEvent) => {
    const open = keyring(head, of)?.open;
    if (open === undefined) return unchecked(texts.hashUnknown({ turn: of }));
    return tells(event, hashOf(open)) ? HASH : failure(texts.wrongHash({ turn: of }));
  };
  if (action !== 'turn') return published.map(pledged(turn));

  const { seeds } = entry;
  if (!seeds || !sameValue(seeds, keyring(head, turn))) return [failure(texts.wrongSeeds)];
  const [revealed, ...pledges] = published;
  const isOwed =
    rulebooks.some(({ rules }) => rules.dice === 'public') &&
    log.rolls.some(({ audience }) => audience === 'public');
  const isRight = revealed ? tells(revealed, seeds.open) && pledges.length > 0 : !isOwed;
  return [...(isRight ? [] : [failure(texts.wrongReveal)]), ...pledges.map(pledged(turn + 1))];
}

const HASH: Finding = { kind: 'hash' };

function tells({ text }: LoggedEvent, hash: string): boolean {
  return LANGUAGES.every((language) => hashesIn(text[language]).join() === hash);
}

export function checkRolls(
  set: RulebookSet,
  entry: HistoryEntry,
  previous: HistoryEntry | undefined,
  keyring: Keyring,
): Finding[] {
  const diceOf = ({ turn, opening }: LoggedRoll): DiceSource | undefined => {
    if (entry.action === 'roster' && !opening) return rosterDiceOf((previous ?? entry).head, turn);
    const seeds = keyring(entry.head, turn);
    return seeds && seededDice(seeds);
  };
  const findings = entry.log.rolls.map((roll): Finding | undefined => {
    const { label, total } = roll;
    if (roll.fromTable) {
      return wasGiven(set, entry, roll)
        ? { kind: 'tableDice', text: texts.byHand({ label, dice: roll.dice, total }) }
        : failure(texts.notGiven({ label, total }));
    }
    const dice = diceOf(roll);
    if (!dice) return undefined;
    return comesFrom(dice, roll) ? { kind: 'roll' } : failure(texts.wrongRoll({ label, total }));
  });
  const n = findings.filter((finding) => !finding).length;
  return [
    ...findings.flatMap((finding) => finding ?? []),
    ...(n > 0 ? [unchecked(texts.rollsUnknown({ n }))] : []),
  ];
}

function comesFrom(dice: DiceSource, roll: LoggedRoll): boolean {
  const spec = parseDice(roll.dice);
  if (!spec) return false;
  const faces = dice(roll.label, spec, roll.audience === 'public');
  const total = faces.reduce((sum, face) => sum + face, spec.add);
  return roll.total === total && sameValue(roll.faces, spec.range ? [total] : faces);
}

/** An opening roll that a setup or an undo shows has its row in the result alone. */
function wasGiven(set: RulebookSet, entry: HistoryEntry, { label, total }: LoggedRoll): boolean {
  return [entry.inputs, entry.result]
    .map((tables) => worldIn(set, entry, tables))
    .some((world) =>
      world
        .where(tableDice, 'result', total)
        .some((row) => labelsMeant(world, row.label).includes(fold(label))),
    );
}
