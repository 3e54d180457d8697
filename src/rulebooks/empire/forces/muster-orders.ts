import { joined, order, phrase, reject, Rejection, slot, sum, term, words } from '../../../engine';
import type { Given, Text, Turn } from '../../../engine';
import { characterSlot } from '../characters/slots';
import { realmNow, type Realm } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import type { Army } from '../tables/armies';
import type { Holdings } from '../tables/holdings';
import { regions } from '../tables/regions';
import { SYSTEMS } from '../tables/systems';
import { unitKinds } from '../tables/units';
import { extraArmies, overTheLimit } from './army-limit';
import { bestCommander, callUp, giveCommand, type Call } from './call-up';
import { basesOf, depotsOf, seasOff, type Service } from './ground';
import { ARMIES, dissolve, found } from './muster';
import { armyAtDepot, callsSlot, countSlot, noNavy, unitSlot } from './order-parts';
import { mainBase } from './recruit';
import { armySlot, FORCES } from './slots';
import { nameOf, ranksOf } from './strength';
import { load, supplySlots, type Supplies } from './supply-limit';

const stands = phrase(
  '{name}, in {region}: {units}. Commander: {commander}. Food {food}, manpower {manpower}.',
  '{name}, {region}: {units}. Полководец: {commander}. Еда {food}, людской резерв {manpower}.',
  '{name}, {region}: {units}. 지휘관: {commander}. 식량 {food}, 인력 {manpower}.',
  '{name}, à {region} : {units}. Commandant : {commander}. Vivres {food}, hommes {manpower}.',
);
const nobody = words('none', 'нет', '없음', 'aucun');
const notHere = words(
  'An army musters in a region of yours that is not occupied or besieged; a fleet, in the sea off one.',
  'Армию собирают в своём регионе, не оккупированном и не осаждённом; флот — в море у его берега.',
  '군단은 점령되거나 포위되지 않은 자세력 지역에서, 함대는 그 앞 해역에서 소집합니다.',
  'Une armée se lève dans une de vos régions, ni occupée ni assiégée ; une flotte, dans la mer qui la borde.',
);
const stoodDown = phrase(
  '{name}: stood down. Its units return to the reserves, and its supplies to your stocks.',
  '{name}: демобилизация. Отряды возвращаются в резерв, обоз — в запасы.',
  '{name}: 소집해제. 유닛은 예비 병력으로, 보급품은 비축분으로 돌아갑니다.',
  '{name} : démobilisation. Ses unités rejoignent les réserves, et son ravitaillement vos stocks.',
);

export function unitsIn(holdings: Holdings, army: Army): Text {
  return joined(ranksOf(holdings, army).map(({ troop }) => sum('{unit} x {count}', troop)));
}

function described(realm: Realm, army: Army): Text {
  const [name, units] = [nameOf(army), unitsIn(realm, army)];
  return stands({ ...army, name, units, commander: army.commander ?? nobody });
}

/** A fleet that is called to a port gathers in the sea off it. */
function rallyPoint(realm: Realm, service: Service, named: string | null): string | undefined {
  const region = named ?? mainBase(realm, service) ?? '';
  const isBase = basesOf(realm, service).some((base) => base.region === region);
  if (service === 'land') return isBase ? region : undefined;
  if (isBase) return seasOff(realm, region)[0]?.region;
  return depotsOf(realm, service).find((sea) => sea.region === region)?.region;
}

const callSlots = () => ({ count: countSlot(), unit: slot.maybe(unitSlot()) });
const commanderSlot = () =>
  slot.maybe({ ...characterSlot(), after: ['under', 'commander', 'с', 'sous', '지휘관'] });

export const muster = order({
  rule: ARMIES,
  verb: term(
    'muster',
    'собрать',
    '소집',
    'lever',
    'mobilise, mobilize, собираю, мобилизовать, 편성, rassembler, mobiliser',
  ),
  help: words(
    'Forms an army or fleet. Unless you say otherwise it takes all reserves within range, your best free commander and full supplies.',
    'Собирает армию или флот. Если не указано иное — из всех резервов поблизости, с лучшим свободным полководцем и полным обозом.',
    '군단이나 함대를 꾸립니다. 따로 적지 않으면 범위 안의 모든 예비 병력, 가장 뛰어난 지휘관, 최대 보급품으로 꾸립니다.',
    'Forme une armée ou une flotte. Par défaut, avec toutes les réserves à portée, votre meilleur commandant libre et le plein de ravitaillement.',
  ),
  example: words(
    'muster army in Stonehaven food 600',
    'собрать армию в Камнеморске еда 600',
    '바위항에서 군단 식량 600 소집',
    'lever armée à Rocheport vivres 600',
  ),
  slots: {
    service: slot.maybe(
      slot.keyword(FORCES, words('ARMY/FLEET', 'АРМИЮ/ФЛОТ', '군단/함대', 'ARMÉE/FLOTTE')),
    ),
    ...callSlots(),
    region: slot.maybe(regionSlot()),
    commander: commanderSlot(),
    ...supplySlots(),
  },
  inKorean: ['region', 'service', 'unit', 'count', 'commander', 'food', 'manpower'],
  apply: (turn, { unit, count, ...args }, given) => form(turn, args, [{ unit, count }], given),
});

export const musterSeveral = order({
  rule: ARMIES,
  since: 2,
  verb: muster.verb,
  help: words(
    'Forms an army or fleet from several kinds of unit. A kind with no figure gives all its reserves within range.',
    'Собирает армию или флот из отрядов нескольких видов. Если число не указано, берутся все такие резервы поблизости.',
    '여러 종류의 유닛으로 군단이나 함대를 꾸립니다. 수를 적지 않은 유닛은 범위 안의 예비 병력을 모두 데려갑니다.',
    'Forme une armée ou une flotte avec plusieurs types d’unités. Un type sans nombre fournit toutes ses réserves à portée.',
  ),
  example: words(
    'muster army 2 Spearmen + 1 Archers in Stonehaven',
    'собрать армию 2 Копейщики + 1 Лучники в Камнеморске',
    '바위항에서 군단 2 창병 + 1 궁병 소집',
    'lever armée 2 Lanciers + 1 Archers à Rocheport',
  ),
  slots: {
    service: muster.slots.service,
    units: callsSlot(),
    region: muster.slots.region,
    commander: muster.slots.commander,
    ...supplySlots(),
  },
  inKorean: ['region', 'service', 'units', 'commander', 'food', 'manpower'],
  apply: (turn, { units, ...args }, given) => form(turn, args, units, given),
});

interface Rally extends Supplies {
  readonly service: Service | null;
  readonly region: string | null;
  readonly commander: string | null;
}

function form(
  turn: Turn,
  args: Rally,
  calls: readonly Call[],
  { side, warn }: Given,
): Text | Rejection {
  const realm = realmNow(turn, side);
  const atSea = turn.find(regions, args.region ?? '')?.kind === 'sea';
  const service =
    args.service ??
    turn.find(unitKinds, calls[0]?.unit ?? '')?.service ??
    (atSea ? 'naval' : 'land');
  if (service === 'naval' && !turn.rule(SYSTEMS.navy)) return reject(noNavy);
  const region = rallyPoint(realm, service, args.region);
  if (region === undefined) return reject(notHere);

  const army = found(turn, { faction: side, service, region });
  const commander = args.commander ?? bestCommander(turn, realm);
  warn(() => (extraArmies(realmNow(turn, side)) ? overTheLimit : undefined));
  return (
    calls.reduce<Rejection | undefined>(
      (refused, call) => refused ?? callUp(turn, realm, army, call),
      undefined,
    ) ??
    (commander === null ? undefined : giveCommand(turn, army, commander)) ??
    load(turn, realm, army, args) ??
    described(realm, army)
  );
}

export const reinforce = order({
  rule: ARMIES,
  verb: term('reinforce', 'пополнить', '증원', 'renforcer', 'пополняю, усилить, 충원, renforce'),
  help: words(
    'Adds reserves within range to an army on friendly land. With only a character’s name, it changes the commander.',
    'Добавляет ближние резервы в армию на дружественной земле. Если назван только персонаж — меняет полководца.',
    '우호 지역에 있는 군세에 범위 안의 예비 병력을 더합니다. 인물만 적으면 지휘관을 바꿉니다.',
    'Ajoute les réserves à portée à une armée en terre amie. Avec un personnage seul, change le commandant.',
  ),
  example: words(
    'reinforce army 1 Archers',
    'пополнить армия 1 Лучники',
    '군세 1 궁병 증원',
    'renforcer armée 1 Archers',
  ),
  slots: { army: armySlot(), ...callSlots(), commander: commanderSlot() },
  inKorean: ['army', 'unit', 'count', 'commander'],
  apply(turn, { army: number, commander, unit, count }, { side }) {
    const army = armyAtDepot(turn, side, number);
    if (army instanceof Rejection) return army;
    const realm = realmNow(turn, side);
    const commanderAlone = commander !== null && unit === null && count === null;
    return (
      (commanderAlone ? undefined : callUp(turn, realm, army, { unit, count })) ??
      (commander === null ? undefined : giveCommand(turn, army, commander)) ??
      described(realm, army)
    );
  },
});

export const standDown = order({
  rule: ARMIES,
  verb: term(
    'stand down',
    'демобилизовать',
    '소집해제',
    'démobiliser',
    'demobilise, demobilize, демобилизую, 철군, démobilise',
  ),
  help: words(
    'Ends an army on friendly land. Its units and supplies come home; its discipline is lost.',
    'Расформировывает армию на дружественной земле. Отряды и обоз возвращаются, дисциплина теряется.',
    '우호 지역에 있는 군세를 풉니다. 유닛과 보급품은 돌아오고 규율은 사라집니다.',
    'Dissout une armée en terre amie. Unités et ravitaillement rentrent ; sa discipline est perdue.',
  ),
  example: words(
    'stand down army 1',
    'демобилизовать армия 1',
    '군세 1 소집해제',
    'démobiliser armée 1',
  ),
  slots: { army: armySlot() },
  apply(turn, args, { side }) {
    const army = armyAtDepot(turn, side, args.army);
    if (army instanceof Rejection) return army;
    const working = stoodDown({ name: nameOf(army) });
    dissolve(turn, army, { rule: ARMIES, working });
    return working;
  },
});
