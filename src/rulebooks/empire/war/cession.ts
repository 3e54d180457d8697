/** A region changes hands with its buildings, fort and control. Troops and merchants leave it. */
import { notebook, order, phrase, reject, Rejection, term, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { battles } from '../battle/battles';
import { armies } from '../forces/armies';
import { addReserves, nearestHome } from '../forces/muster';
import { unitKinds, units } from '../forces/tables';
import { hasLand } from '../realm/fallen';
import { isOccupied, regions, type Region } from '../realm/regions';
import { ownRegion, regionSlot } from '../realm/slots';
import { SIEGE } from '../siege/fort';
import { bringMerchantsHome } from '../trade/postings';
import { callOff, evacuate, sendHome } from './ceasefire';
import { fall } from './fall';
import { atWar, WAR } from './wars';

const texts = {
  ceded: phrase(
    '{region} passes to {to}.',
    'Регион {region} отходит державе {to}.',
    '{region:이/가} {to}에 할양되었습니다.',
    '{region} passe à {to}.',
  ),
  notOccupied: phrase(
    '{region} is not occupied. Other regions change hands in a peace.',
    'Регион {region} не оккупирован. Остальные регионы передаются по мирному договору.',
    '{region:은/는} 점령된 지역이 아닙니다. 그 밖의 지역은 강화로 넘깁니다.',
    '{region} n’est pas occupée. Les autres régions changent de mains par une paix.',
  ),
  lapses: phrase(
    '{occupier} leaves {region}, as it is not at war with its owner.',
    '{occupier} оставляет регион {region}: войны с его владельцем нет.',
    '{occupier:은/는} 소유 세력과 전쟁 중이 아니므로 {region}에서 철수합니다.',
    '{occupier} évacue {region}, faute d’être en guerre contre son propriétaire.',
  ),
};

/** It leaves the owner's fall to the caller, since an exchange may give it other land. */
export function transfer(turn: Turn, region: Region, to: string): void {
  const { region: name, faction: from } = region;
  const cause = { rule: WAR, working: texts.ceded({ region: name, to }) };
  turn.set(regions, region, { faction: to, occupier: null });
  for (const battle of turn.where(battles, 'region', name)) {
    if (battle.kind === 'siege') callOff(turn, battle);
  }
  for (const reserve of turn.where(units, 'region', name)) {
    if (reserve.faction !== from) continue;
    const { faction, unit, count } = reserve;
    const home = nearestHome(turn, faction, name, turn.get(unitKinds, unit).service);
    turn.remove(units, reserve, cause);
    if (home && count > 0) addReserves(turn, { faction, unit, count, region: home }, cause);
  }
  for (const army of turn.where(armies, 'region', name)) sendHome(turn, army);
  bringMerchantsHome(turn);
  turn.tell(WAR, cause.working, 'public');
}

export function cede(turn: Turn, region: Region, to: string): void {
  const from = region.faction;
  transfer(turn, region, to);
  if (from !== null && region.kind === 'land' && !hasLand(turn, from)) fall(turn, from);
}

const yielded = notebook<Region>();

export const cedeRegion = order({
  rule: SIEGE,
  verb: term('cede', 'уступить', '할양', 'céder', 'уступаю, cède'),
  help: words(
    'Gives an occupied region of yours to its occupier. The war goes on.',
    'Отдаёт ваш оккупированный регион оккупанту. Война продолжается.',
    '점령당한 지역을 점령 세력에 넘깁니다. 전쟁은 계속됩니다.',
    'Abandonne à l’occupant une de vos régions occupées. La guerre continue.',
  ),
  example: words('cede Stonehaven', 'уступить Камнеморск', '바위항 할양', 'céder Rocheport'),
  slots: { region: regionSlot() },
  apply(turn, args, { side }) {
    const region = ownRegion(turn, side, args.region);
    if (region instanceof Rejection) return region;
    const to = region.occupier;
    if (to === null || to === side) return reject(texts.notOccupied(args));
    turn.note(yielded, region);
    return texts.ceded({ ...args, to });
  },
});

/** Carries out the orders to cede, and follows the GM's changes to Regions and Wars. */
export function settleOccupations(turn: Turn): void {
  for (const region of turn.notes(yielded)) {
    if (region.occupier !== null) cede(turn, region, region.occupier);
  }
  for (const region of turn.rows(regions)) {
    const { faction: owner, occupier } = region;
    if (occupier === null || owner === null || atWar(turn, owner, occupier)) continue;
    if (isOccupied(region)) turn.tell(SIEGE, texts.lapses({ ...region, occupier }), 'public');
    evacuate(turn, region);
  }
}
