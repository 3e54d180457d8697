import { between, diceKind, exact, houseRule, order, percent, phrase } from '../../../engine';
import { reject, Rejection, slot, term, words, type Rules, type Turn } from '../../../engine';
import { controlChanged, pacify, pacifyFor, pacifyPrice, shiftControl } from '../economy/control';
import { ownColony } from '../shared/colony';
import type { Realm } from '../shared/realm';
import { ownRegion, regionSlot } from '../shared/slots';
import type { Price } from '../tables/prices';
import { totalDevelopment, type Region } from '../tables/regions';
import type { Field } from '../tables/stocks';
import { SYSTEMS } from '../tables/systems';

const COLONY_CONTROL = 'empire/colony-control';

export const slipPerDevelopment = houseRule({
  id: `${COLONY_CONTROL}.per-development`,
  kind: percent({ least: 0 }),
  default: 0.01,
  source: 'rulebook',
  meaning: words(
    'The chance a turn, for each point of development, that a colony loses control.',
    'Шанс за ход на очко развития, что в колонии упадёт контроль.',
    '개발도 1당 매 턴 식민지의 통제율이 깎일 확률.',
    'Le risque par tour et par point de développement qu’une colonie perde du contrôle.',
  ),
});

export const slipLoss = houseRule({
  id: `${COLONY_CONTROL}.loss`,
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words(
    'The control that the colony loses.',
    'Сколько контроля теряет колония.',
    '그 식민지가 잃는 통제율.',
    'Le contrôle que perd la colonie.',
  ),
});

const POINTS = {
  military: term(
    'military points',
    'военные очки',
    '군사력',
    'points militaires',
    'military, военными очками, 군사, des points militaires',
  ),
  administrative: term(
    'administrative points',
    'административные очки',
    '행정력',
    'points administratifs',
    'administrative, admin, admin points, административными очками, 행정, des points administratifs',
  ),
  diplomatic: term(
    'diplomatic points',
    'дипломатические очки',
    '외교력',
    'points diplomatiques',
    'diplomatic, diplomacy, дипломатическими очками, 외교, des points diplomatiques',
  ),
};

const onlyColonies = phrase(
  '{region} is not one of your colonies, and only there can you choose the points.',
  '{region} — не ваша колония, а выбирать очки можно только для колоний.',
  '{region:은/는} 우리 식민지가 아닙니다. 군주포인트는 식민지에서만 고를 수 있습니다.',
  '{region} n’est pas une de vos colonies, et là seulement vous choisissez les points.',
);

export function loseControl(turn: Turn, { side, audience }: Realm, colony: Region): void {
  const [rule, { region }] = [COLONY_CONTROL, colony];
  const chance = exact(turn.rule(slipPerDevelopment)).times(totalDevelopment(colony));
  const subject = [side, region];
  if (!chance.above(0) || !turn.dice.chance(chance, { rule, subject, audience })) return;
  const occasion = { rule, subject: [...subject, 'loss'], audience };
  const { total, dice } = turn.dice.roll(turn.rule(slipLoss), occasion);
  const change = shiftControl(turn, colony, -total, rule, dice);
  turn.tell(rule, controlChanged({ region, change, control: colony.control }), audience);
}

/** The usual price, with other points in place of the administrative ones. */
export function priceToPacify(rules: Rules, points: Field): Price {
  return rules
    .rule(pacifyPrice)
    .map((part) => (part.target === 'administrative' ? { ...part, target: points } : part));
}

export const pacifyColony = order({
  rule: COLONY_CONTROL,
  system: SYSTEMS.colonies,
  verb: pacify.verb,
  help: words(
    'Raises a colony’s control by a roll, for the kind of monarch points that you name.',
    'Повышает контроль в колонии на результат броска за те очки правителя, которые вы назовёте.',
    '지정한 군주포인트를 들여 식민지의 통제율을 다이스만큼 올립니다.',
    'Relève d’un jet le contrôle d’une colonie, avec les points de souverain de votre choix.',
  ),
  example: words(
    'pacify Cape Hope with military points',
    'усмирить Мыс Надежды за военные очки',
    '희망곶 군사력으로 평정',
    'pacifier Cap de l’Espoir avec des points militaires',
  ),
  slots: {
    region: regionSlot(),
    points: slot.keyword(POINTS, words('POINTS', 'ОЧКИ', '군주포인트', 'POINTS'), {
      after: ['with', 'за', 'avec'],
      endings: ['로', '으로'],
    }),
  },
  apply(turn, { region: name, points }, { side }) {
    const colony = ownColony(turn, side, name);
    if (!colony && points !== 'administrative') return reject(onlyColonies({ region: name }));
    const region = colony ?? ownRegion(turn, side, name);
    if (region instanceof Rejection) return region;
    return pacifyFor(turn, side, region, priceToPacify(turn, points));
  },
});
