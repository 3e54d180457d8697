/** An army plunders a hostile region beside it, in place of its move. */
import { between, diceKind, exact, formula, houseRule, noteList, number } from '../../../engine';
import { only, order, percent, phrase, reject, Rejection, sum, term } from '../../../engine';
import { whole, words } from '../../../engine';
import type { Exact, Given, Rules, Text, Turn, World } from '../../../engine';
import { holderOf } from '../forces/ground';
import { atlasOf } from '../forces/map';
import { reservesOf } from '../forces/muster';
import { armySlot, ownArmy } from '../forces/slots';
import { headcount, nameOf, ranksOf, totalOf } from '../forces/strength';
import { realmIn } from '../shared/realm';
import { regionSlot } from '../shared/slots';
import { armies, type Army } from '../tables/armies';
import { battleOf } from '../tables/battles';
import { factions } from '../tables/factions';
import { holdingsOf } from '../tables/holdings';
import { MODIFIERS } from '../tables/modifiers';
import { regions } from '../tables/regions';
import { unitKinds } from '../tables/units';
import { atWar } from '../tables/wars';
import { fortLevel } from './fort';

export const RAID = 'empire/raid';

export const RAID_RULES = {
  chance: houseRule({
    id: `${RAID}.chance`,
    kind: percent({ least: 0 }),
    default: 0.5,
    source: 'rulebook',
    meaning: words(
      'The chance of a raid, before mobility and forts.',
      'Шанс набега без учёта манёвра и крепости.',
      '기동과 요새를 빼고 본 약탈의 기본 성공률.',
      'La chance d’un raid, avant la mobilité et le fort.',
    ),
  }),
  perMobility: houseRule({
    id: `${RAID}.per-mobility`,
    kind: percent({ least: 0 }),
    default: 0.01,
    source: 'rulebook',
    meaning: words(
      'What each point of mobility more than the garrison’s adds to that chance.',
      'Прибавка к этому шансу за каждое очко манёвра сверх гарнизонного.',
      '주둔군보다 높은 기동 1당 약탈 성공률 보정.',
      'Ce qu’ajoute à cette chance chaque point de mobilité de plus que la garnison.',
    ),
  }),
  perFort: houseRule({
    id: `${RAID}.per-fort`,
    kind: percent({ least: 0 }),
    default: 0.15,
    source: 'rulebook',
    meaning: words(
      'What each level of a fort takes from the chance of a raid.',
      'Насколько каждый уровень крепости снижает шанс набега.',
      '요새 1레벨당 약탈 성공률 페널티.',
      'Ce que chaque niveau de fort ôte à la chance d’un raid.',
    ),
  }),
  loot: houseRule({
    id: `${RAID}.loot`,
    kind: diceKind(),
    default: between(1, 8),
    source: 'rulebook',
    meaning: words(
      'The funds that a raid brings for each point of mobility.',
      'Сколько денег приносит набег на очко манёвра.',
      '기동 1당 약탈금.',
      'Les fonds qu’un raid rapporte par point de mobilité.',
    ),
  }),
  goods: houseRule({
    id: `${RAID}.goods`,
    kind: whole({ least: 0 }),
    default: 10,
    source: 'rulebook',
    meaning: words(
      'The food, and the manpower, that a raid brings for each of those funds.',
      'Сколько еды и столько же людского резерва приносит набег на единицу этих денег.',
      '약탈금 1당 얻는 식량과 인력.',
      'Les vivres, et autant d’hommes, qu’un raid rapporte pour chacun de ces fonds.',
    ),
  }),
};

const texts = {
  notHostile: phrase(
    '{region} is not held by a faction that you are at war with.',
    'Регион {region} не в руках державы, с которой вы воюете.',
    '{region:은/는} 전쟁 중인 세력이 차지한 지역이 아닙니다.',
    '{region} n’est pas tenue par une faction contre qui vous êtes en guerre.',
  ),
  tooFar: phrase(
    '{army} is not in or beside {region}.',
    '{army} стоит не в регионе {region} и не рядом с ним.',
    '{army:은/는} {region}에도, 그 인접 지역에도 없습니다.',
    '{army} n’est ni à {region}, ni à côté.',
  ),
  unfit: phrase(
    '{army} is in a battle, or has no troops to send.',
    '{army} ведёт бой или не имеет войск.',
    '{army:은/는} 전투 중이거나 보낼 병력이 없습니다.',
    '{army} est au combat, ou n’a pas de troupes à envoyer.',
  ),
  once: phrase(
    '{army} already raids this turn.',
    '{army} уже идёт в набег в этот ход.',
    '{army:은/는} 이번 턴에 이미 약탈합니다.',
    '{army} mène déjà un raid ce tour-ci.',
  ),
  setsOut: phrase(
    '{army} sets out to raid {region}.',
    '{army} идёт в набег на регион {region}.',
    '{army:이/가} {region} 약탈에 나섭니다.',
    '{army} part piller {region}.',
  ),
  odds: phrase(
    '{army} raids {region} with a chance of {chance:%}.',
    '{army}: шанс набега на регион {region} — {chance:%}.',
    '{army}의 {region} 약탈 성공률은 {chance:%}입니다.',
    '{army} pille {region} avec une chance de {chance:%}.',
  ),
  fails: phrase(
    'A raid on {region} by {faction} is beaten off.',
    'Набег державы {faction} на регион {region} отбит.',
    '{faction}의 {region} 약탈이 실패했습니다.',
    'Un raid de {faction} sur {region} est repoussé.',
  ),
  succeeds: phrase(
    '{faction} raids {region}, and carries off {funds} in funds and {goods} each of food and manpower.',
    '{faction} грабит регион {region}. Добыча: казна {funds}, еда и людской резерв — по {goods}.',
    '{faction:이/가} {region:을/를} 약탈해 자금 {funds}, 식량과 인력 각 {goods:을/를} 얻었습니다.',
    '{faction} pille {region}, et emporte {funds} en fonds, {goods} en vivres et autant d’hommes.',
  ),
};

function raidChance(rules: Rules, mobility: number, garrison: number, fort: number): Exact {
  return exact(mobility)
    .minus(garrison)
    .times(rules.rule(RAID_RULES.perMobility))
    .plus(rules.rule(RAID_RULES.chance))
    .minus(exact(fort).times(rules.rule(RAID_RULES.perFort)))
    .atLeast(0)
    .atMost(1);
}

export const raidFormula = formula({
  name: 'EMPIRE_RAID_CHANCE',
  about: 'The chance that a raid succeeds.',
  parameters: {
    mobility: { kind: number({ least: 0 }), about: 'The raiders’ total mobility' },
    garrison_mobility: { kind: number({ least: 0 }), about: 'The garrison’s total mobility' },
    fort: { kind: whole({ least: 0 }), about: 'The level of the region’s fort' },
  },
  example: '30; 10; 2',
  calculate: (args, world) =>
    raidChance(world, args.mobility, args.garrison_mobility, args.fort).toNumber(),
});

const ranks = (world: World, army: Army) => ranksOf(holdingsOf(world, army.faction), army);

/** All of a faction's land units in a region, in an army or not. */
function mobilityIn(world: World, faction: string, region: string): number {
  const inReserve = reservesOf(holdingsOf(world, faction), 'land')
    .filter((reserve) => reserve.region === region)
    .reduce((all, { unit, count }) => all + count * world.get(unitKinds, unit).mobility, 0);
  const inArmies = world
    .where(armies, 'faction', faction)
    .filter((army) => army.region === region && army.service === 'land')
    .flatMap((army) => ranks(world, army));
  return inReserve + totalOf(inArmies, 'mobility');
}

function obstacleTo(world: World, army: Army, region: string): Text | undefined {
  const target = world.get(regions, region);
  const holder = holderOf(target);
  const names = { army: nameOf(army), region };
  if (target.kind !== 'land' || holder === null || !atWar(world, army.faction, holder)) {
    return texts.notHostile(names);
  }
  const beside = atlasOf(world.rows(regions)).neighbours(army.region);
  if (army.region !== region && !beside.some((it) => it.region === region)) {
    return texts.tooFar(names);
  }
  return battleOf(world, army) || headcount(ranks(world, army)) === 0
    ? texts.unfit(names)
    : undefined;
}

const raids = noteList<Given & { readonly army: Army; readonly region: string }>();

/** The raids that succeeded. */
export const plunders = noteList<{ readonly region: string; readonly funds: number }>();

export const raid = order({
  rule: RAID,
  verb: term('raid', 'грабить', '약탈', 'piller', 'plunder, набег, разграбить, ограбить, pille'),
  help: words(
    'An army plunders an enemy’s region beside it. It halts there, and does not march this turn.',
    'Армия грабит соседний вражеский регион. Она останавливается и в этот ход никуда не идёт.',
    '군단이 인접한 적의 지역을 약탈합니다. 행군을 멈추며 이번 턴에는 이동하지 않습니다.',
    'Une armée pille une région ennemie voisine. Elle fait halte, et ne marche pas ce tour-ci.',
  ),
  example: words('raid Stonehaven', 'грабить Камнеморск', '바위항 약탈', 'piller Rocheport'),
  slots: { army: armySlot(), region: regionSlot() },
  apply(turn, { army: which, region }, given) {
    const army = ownArmy(turn, given.side, which, (it) => it.service === 'land' && !it.garrison);
    if (army instanceof Rejection) return army;
    const names = { army: nameOf(army), region };
    if (turn.notes(raids).some((it) => it.army === army)) return reject(texts.once(names));
    const obstacle = obstacleTo(turn, army, region);
    if (obstacle) return reject(obstacle);
    turn.note(raids, { ...given, army, region });
    return texts.setsOut(names);
  },
});

/** After any peace, and before anyone moves. */
export function carryOutRaids(turn: Turn): void {
  for (const { army, region, conclude } of turn.notes(raids)) {
    const disbanded = turn.find(armies, army.faction, army.army) !== army;
    const obstacle = disbanded
      ? texts.unfit({ army: nameOf(army) })
      : obstacleTo(turn, army, region);
    if (obstacle) conclude(obstacle);
    else plunder(turn, army, region);
  }
}

function plunder(turn: Turn, army: Army, region: string): void {
  const { faction } = army;
  const target = turn.get(regions, region);
  const holder = holderOf(target) ?? faction;
  const audience = only(faction, holder);
  const occasion = (what: string) => ({ rule: RAID, subject: [faction, army.army, what] });
  turn.set(armies, army, { destination: null });

  const mobility = totalOf(ranks(turn, army), 'mobility');
  const fort = fortLevel(realmIn(turn, holder), target);
  const chance = raidChance(turn, mobility, mobilityIn(turn, holder, region), fort);
  // From the chance, or from the loot's roll, a side could work out the other's mobility.
  turn.tell(RAID, texts.odds({ army: nameOf(army), region, chance }), 'gm');
  if (!turn.dice.chance(chance, { ...occasion('chance'), audience, oddsHidden: true })) {
    turn.tell(RAID, texts.fails({ faction, region }), audience);
    return;
  }
  const forLoot = { ...occasion('loot'), audience: only(faction) };
  const roll = Math.max(0, turn.dice.roll(turn.rule(RAID_RULES.loot), forLoot).total);
  const [funds, rate] = [mobility * roll, turn.rule(RAID_RULES.goods)];
  const loot = sum('{mobility} [{name}] x {roll}', { mobility, name: MODIFIERS.mobility, roll });
  const stocks = turn.get(factions, faction);
  turn.add(factions, stocks, 'funds', funds, { rule: RAID, working: loot });
  for (const stock of ['food', 'manpower'] as const) {
    const working = sum('{loot} x {rate}', { loot, rate });
    turn.add(factions, stocks, stock, funds * rate, { rule: RAID, working });
  }
  turn.note(plunders, { region, funds });
  turn.tell(RAID, texts.succeeds({ faction, region, funds, goods: funds * rate }), audience);
}
