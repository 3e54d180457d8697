/** How a region's control is lost, and won back. */
import { between, diceKind, exact, houseRule, only, order, percent, phrase } from '../../../engine';
import { reject, Rejection, sum, term, words, type Text, type Turn } from '../../../engine';
import { coloniesOf, ownColony } from '../shared/colony';
import { isIdle } from '../shared/production';
import { realms, type Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import { factions } from '../tables/factions';
import { inWords, pay, priceRule, type Price } from '../tables/prices';
import { regions, type Region } from '../tables/regions';

const CONTROL = 'empire/control';
const DECAY = 'empire/control-decay';
const PACIFY = 'empire/pacify';

export const FULL_CONTROL = 100;

export const decayPerRegion = houseRule({
  id: `${DECAY}.per-region`,
  kind: percent({ least: 0 }),
  default: 0.02,
  source: 'rulebook',
  meaning: words(
    'What each region adds to the chance that one of them loses control.',
    'Сколько каждый регион добавляет к шансу, что в одном из них упадёт контроль.',
    '소유 지역 1개당 통제율 하락확률.',
    'Ce que chaque région ajoute au risque que l’une d’elles perde du contrôle.',
  ),
});

export const decayPerColony = houseRule({
  id: `${DECAY}.per-colony`,
  kind: percent({ least: 0 }),
  default: 0.05,
  source: 'rulebook',
  meaning: words(
    'What each colony adds to the chance that a region loses control.',
    'Сколько каждая колония добавляет к шансу, что в регионе упадёт контроль.',
    '식민지 1개당 통제율 하락확률.',
    'Ce que chaque colonie ajoute au risque qu’une région perde du contrôle.',
  ),
});

export const decayLoss = houseRule({
  id: `${DECAY}.loss`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words(
    'The control that the region loses.',
    'Сколько контроля теряет регион.',
    '그 지역이 잃는 통제율.',
    'Le contrôle que perd la région.',
  ),
});

export const pacifyPrice = priceRule(
  `${PACIFY}.price`,
  { administrative: 50 },
  'rulebook',
  words(
    'The price of pacifying a region.',
    'Цена усмирения региона.',
    '지역의 통제율을 올리는 비용.',
    'Le prix pour pacifier une région.',
  ),
);

export const pacifyGain = houseRule({
  id: `${PACIFY}.gain`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words(
    'The control that a pacified region gains.',
    'Сколько контроля получает усмирённый регион.',
    '평정한 지역이 얻는 통제율.',
    'Le contrôle que gagne une région pacifiée.',
  ),
});

export const controlChanged = phrase(
  '{region}: control {change:+}, now {control}.',
  '{region}: контроль {change:+}, теперь {control}.',
  '{region}: 통제율 {change:+}, 현재 {control}.',
  '{region} : contrôle {change:+}, désormais {control}.',
);
const pacified = phrase(
  '{region}: control {change:+}, now {control}, for {price}.',
  '{region}: контроль {change:+}, теперь {control}. Цена: {price}.',
  '{region}: 통제율 {change:+}, 현재 {control}. 비용: {price}.',
  '{region} : contrôle {change:+}, désormais {control}, pour {price}.',
);
const fallsIdle = phrase(
  '{region} will produce nothing until it is pacified.',
  '{region} ничего не даст, пока регион не усмирят.',
  '{region:은/는} 통제율을 되찾을 때까지 산출이 멈춥니다.',
  '{region} ne produira plus rien avant d’être pacifiée.',
);
const alreadyCalm = phrase(
  '{region} is already under full control.',
  '{region} и так под полным контролем.',
  '{region:은/는} 이미 통제율이 최대입니다.',
  '{region} est déjà sous un contrôle total.',
);

/** Returns the change that the limits of control allowed. */
export function shiftControl(
  turn: Turn,
  region: Region,
  by: number,
  rule: string,
  dice: string,
): number {
  const change = Math.min(
    FULL_CONTROL - region.control,
    Math.max(-FULL_CONTROL - region.control, by),
  );
  const working = sum('{dice} = {rolled}', { dice, rolled: Math.abs(by) });
  turn.add(regions, region, 'control', change, { rule, working });
  return change;
}

export function decayControl(turn: Turn): void {
  for (const realm of realms(turn)) decay(turn, realm);
}

function decay(turn: Turn, realm: Realm): void {
  const { side, audience } = realm;
  const land = realm.regions();
  const colonies = coloniesOf(realm);
  const chance = realm
    .rate('controlDecay')
    .plus(exact(turn.rule(decayPerRegion)).times(land.length))
    .plus(exact(turn.rule(decayPerColony)).times(colonies.length));
  const occasion = (...about: string[]) => ({ rule: DECAY, subject: [side, ...about], audience });
  if (!land[0] || !chance.above(0) || !turn.dice.chance(chance, occasion())) return;

  const region = land.length > 1 ? turn.dice.draw(land, occasion('region')) : land[0];
  const wasIdle = isIdle(turn, realm.control(region));
  const { total, dice } = turn.dice.roll(turn.rule(decayLoss), occasion('loss'));
  const change = shiftControl(turn, region, -total, DECAY, dice);
  turn.tell(
    DECAY,
    controlChanged({ region: region.region, change, control: region.control }),
    audience,
  );
  if (!wasIdle && isIdle(turn, realm.control(region))) {
    turn.tell(CONTROL, fallsIdle({ region: region.region }), audience);
  }
}

export const pacify = order({
  rule: PACIFY,
  verb: term(
    'pacify',
    'усмирить',
    '평정',
    'pacifier',
    'усмиряю, усмиряем, умиротворить, 진정, 통제 강화, pacifie, pacifions',
  ),
  help: words(
    'Spends administrative points to raise a region’s control by a roll.',
    'Тратит административные очки и повышает контроль в регионе на результат броска.',
    '행정력을 들여 지역의 통제율을 다이스만큼 올립니다.',
    'Dépense des points administratifs pour relever d’un jet le contrôle d’une région.',
  ),
  example: words('pacify Stonehaven', 'усмирить Камнеморск', '바위항 평정', 'pacifier Rocheport'),
  slots: { region: regionSlot() },
  apply(turn, { region: name }, { side }) {
    const region = ownColony(turn, side, name) ?? ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    return pacifyFor(turn, side, region, turn.rule(pacifyPrice));
  },
});

export function pacifyFor(
  turn: Turn,
  side: string,
  region: Region,
  price: Price,
): Text | Rejection {
  const name = region.region;
  if (region.control >= FULL_CONTROL) return reject(alreadyCalm({ region: name }));
  const refusal = pay(turn, turn.get(factions, side), price, {
    rule: PACIFY,
    working: () => name,
  });
  if (refusal) return refusal;
  const occasion = { rule: PACIFY, subject: [side, name], audience: only(side) };
  const { total, dice } = turn.dice.roll(turn.rule(pacifyGain), occasion);
  const change = shiftControl(turn, region, total, PACIFY, dice);
  return pacified({ region: name, change, control: region.control, price: inWords(price) });
}
