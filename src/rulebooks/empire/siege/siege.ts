/** An army in hostile land fights its garrison and fort, and occupies it if it wins. */
import { groupBy, noteList, phrase, type Turn } from '../../../engine';
import { holderOf, isGround } from '../forces/ground';
import { inTheField } from '../forces/movement';
import { dissolve, raise } from '../forces/muster';
import { nameOf, ranksOf } from '../forces/strength';
import type { BattleResult } from '../shared/combat';
import { realmIn } from '../shared/realm';
import { armies, type Army } from '../tables/armies';
import { battleOf, battles, engage } from '../tables/battles';
import { regions, type Region } from '../tables/regions';
import { atWar } from '../tables/wars';
import { fortLevel, SIEGE } from './fort';

const besieges = phrase('{army} lays siege to {region}.');
const occupies = phrase(
  '{faction} occupies {region}. It yields nothing until it is freed or ceded.',
);
const frees = phrase('{faction} frees {region}.');
const holdsOut = phrase('{region} holds out, and the siege is lifted.');
const standsDown = phrase('the siege of {region} is over');

/** In each hostile region that is quiet, the strongest free army there. */
export function laySieges(turn: Turn): void {
  const free = inTheField(turn).filter(
    (army) => army.service === 'land' && !battleOf(turn, army) && canOccupy(turn, army),
  );
  for (const [name, present] of groupBy(free, ({ region }) => region)) {
    const region = turn.get(regions, name);
    const holder = holderOf(region);
    if (!isGround(turn, region) || holder === null || isFoughtOver(turn, region)) continue;
    const besieger = present.find(({ faction }) => atWar(turn, faction, holder));
    if (besieger) besiege(turn, besieger, region, holder);
  }
  for (const army of turn.rows(armies)) {
    if (army.garrison && !isNeeded(turn, army)) standDown(turn, army);
  }
}

export function canOccupy({ rulesVersion }: Turn, { morale }: Army): boolean {
  return morale > 0 || rulesVersion < 2;
}

/** In its siege, or while a relief army fights outside. */
function isNeeded(turn: Turn, garrison: Army): boolean {
  const region = turn.get(regions, garrison.region);
  if (battleOf(turn, garrison)) return true;
  return holderOf(region) === garrison.faction && isFoughtOver(turn, region);
}

function isFoughtOver(turn: Turn, { region }: Region): boolean {
  return turn.where(battles, 'region', region).some(({ kind }) => kind !== 'naval');
}

/** One that has waited out a failed relief keeps its losses and its morale. */
function garrisonOf(turn: Turn, holder: string, { region }: Region): Army {
  const waiting = turn
    .where(armies, 'faction', holder)
    .find((army) => army.garrison && army.region === region && !battleOf(turn, army));
  return waiting ?? raise(turn, holder, region, 'land', { garrison: true });
}

function besiege(turn: Turn, besieger: Army, region: Region, holder: string): void {
  const garrison = garrisonOf(turn, holder, region);
  const realm = realmIn(turn, holder);
  if (ranksOf(realm, garrison).length === 0 && fortLevel(realm, region) === 0) {
    standDown(turn, garrison);
    take(turn, region, besieger.faction);
    return;
  }
  engage(turn, besieger, garrison, region.region, 'siege');
  turn.tell(SIEGE, besieges({ army: nameOf(besieger), region: region.region }), 'public');
}

/** Whoever is not at war with the owner hands the region back to it. */
function take(turn: Turn, region: Region, faction: string): void {
  const { faction: owner, occupier } = region;
  const freed = owner === faction || (occupier !== null && !atWar(turn, faction, owner ?? faction));
  turn.set(regions, region, { occupier: freed ? null : faction });
  turn.tell(SIEGE, (freed ? frees : occupies)({ faction, region: region.region }), 'public');
}

/** A garrison lasts only as long as its siege. */
export function standDown(turn: Turn, army: Army): void {
  if (!army.garrison || !turn.find(armies, army.faction, army.army)) return;
  dissolve(turn, army, { rule: SIEGE, working: standsDown(army) });
}

/** The regions whose siege has been decided, either way. */
export const endedSieges = noteList<string>();

export function endSiege(turn: Turn, { battle, winner, loser }: BattleResult): void {
  const region = turn.get(regions, battle.region);
  turn.note(endedSieges, battle.region);
  if (winner.faction === battle.attacker) take(turn, region, winner.faction);
  else turn.tell(SIEGE, holdsOut(battle), 'public');
  for (const army of [winner, loser]) standDown(turn, army);
}
