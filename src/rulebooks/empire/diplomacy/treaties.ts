/** Signing a treaty, and ending one. */
import { houseRule, noteList, order, phrase } from '../../../engine';
import { reject, slot, term, whole, words } from '../../../engine';
import type { Problem, Turn, World } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { TREATIES, treaties, treatyBetween, type TreatyKind } from '../tables/treaties';
import { DIPLOMACY, sway } from './relations';

export const treatySlot = () => slot.keyword(TREATIES, words('TREATY'));

/** Whether the treaty in force leaves nothing for this one to add. */
export function covers(inForce: TreatyKind | undefined, wanted: TreatyKind): boolean {
  return inForce === wanted || inForce === 'alliance';
}

const signed = phrase('{faction} and {other} sign a treaty: {treaty}.');

export function sign(turn: Turn, faction: string, other: string, treaty: TreatyKind): void {
  const inForce = treatyBetween(turn, faction, other);
  if (covers(inForce?.treaty, treaty)) return;
  if (inForce) turn.set(treaties, inForce, { treaty, since: turn.turn });
  else turn.insert(treaties, { faction, other, treaty, since: turn.turn });
  turn.tell(DIPLOMACY, signed({ faction, other, treaty: TREATIES[treaty] }), 'public');
}

export const renouncingOffends = houseRule({
  id: `${DIPLOMACY}.renouncing-offends`,
  kind: whole({ least: 0 }),
  default: 25,
  source: 'turnwright',
  meaning: words('The base opinion that a faction loses with the other party by ending a treaty.'),
});

const noTreaty = phrase('You have no such treaty with {other}.');
const willEnd = words('The treaty ends with this turn.');
const renounced = phrase('{faction} ends its {treaty} with {other}.');

const notices = noteList<{ faction: string; other: string; treaty: TreatyKind }>();

export const renounce = order({
  rule: DIPLOMACY,
  verb: term('renounce'),
  help: words('Ends your treaty with a faction, which will think less of you.'),
  example: words('renounce alliance with Anatolin'),
  slots: { treaty: slot.maybe(treatySlot()), other: factionSlot() },
  inKorean: ['other', 'treaty'],
  apply(turn, { treaty: named, other }, { side }) {
    const treaty = treatyBetween(turn, side, other)?.treaty;
    const given = turn.notes(notices).some((each) => each.faction === side && each.other === other);
    if (!treaty || given || (named ?? treaty) !== treaty) return reject(noTreaty({ other }));
    turn.note(notices, { faction: side, other, treaty });
    return willEnd;
  },
});

/** After all orders, so that it does not matter whose were carried out first. */
export function endTreaties(turn: Turn): void {
  for (const { faction, other, treaty } of turn.notes(notices)) {
    const row = treatyBetween(turn, faction, other);
    if (row?.treaty === treaty) turn.remove(treaties, row);
    const told = renounced({ faction, other, treaty: TREATIES[treaty] });
    sway(turn, faction, other, -turn.rule(renouncingOffends), { rule: DIPLOMACY, working: told });
    turn.tell(DIPLOMACY, told, 'public');
  }
}

const twice = phrase('{faction} and {other} have two rows. Keep one.');

export function checkTreaties(world: World): Problem[] {
  return world
    .rows(treaties)
    .filter(({ faction, other }) => faction > other && world.find(treaties, other, faction))
    .map((row) => ({ place: { table: treaties, row, column: 'other' }, text: twice(row) }));
}
