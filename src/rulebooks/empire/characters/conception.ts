import { houseRule, order, percent, phrase, reject, Rejection, slot } from '../../../engine';
import { term, total, whole, words } from '../../../engine';
import { realmNow } from '../shared/realm';
import { characters, isAlive, rulerOf, type Character } from '../tables/characters';
import type { Holdings } from '../tables/holdings';
import { pay, priceRule } from '../tables/prices';
import { SYSTEMS } from '../tables/systems';
import { about, happens } from './luck';
import { pregnancies } from './pregnancies';
import { characterSlot, ownCharacter } from './slots';

const rule = 'empire/children';

export const CONCEPTION_RULES = {
  price: priceRule(
    `${rule}.price`,
    { diplomatic: 25 },
    'rulebook',
    words(
      'The price of proposing a child to a spouse or lover.',
      'Цена предложения завести ребёнка.',
      '배우자나 연인에게 아이갖기를 제안하는 비용.',
      'Le prix pour proposer un enfant à un conjoint ou un amant.',
    ),
  ),
  refusal: houseRule({
    id: `${rule}.refusal`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.1,
    source: 'turnwright',
    meaning: words(
      'The chance that a proposal to have a child is refused.',
      'Шанс отказа на предложение завести ребёнка.',
      '아이갖기 제안이 거절될 확률.',
      'La chance qu’une proposition d’enfant soit refusée.',
    ),
  }),
  chance: houseRule({
    id: `${rule}.conception`,
    kind: percent({ least: 0, most: 1 }),
    default: 0.25,
    source: 'rulebook',
    meaning: words(
      'The chance of conceiving, before fertility bonuses.',
      'Шанс зачатия без бонусов плодовитости.',
      '생식 보너스를 더하기 전의 임신 확률.',
      'La chance de concevoir, avant les bonus de fertilité.',
    ),
  }),
  turns: houseRule({
    id: `${rule}.turns`,
    kind: whole({ least: 1 }),
    default: 3,
    source: 'rulebook',
    meaning: words(
      'The turns from conception to birth.',
      'Ходов от зачатия до родов.',
      '임신에서 출산까지의 턴 수.',
      'Le nombre de tours de la conception à la naissance.',
    ),
  }),
};

const noRuler = words(
  'You have no ruler. Name the character who proposes.',
  'У вас нет правителя. Укажите, кто из персонажей предлагает.',
  '군주가 없습니다. 제안할 인물을 적으세요.',
  'Vous n’avez pas de souverain. Nommez le personnage qui propose.',
);
const noPartner = phrase(
  '{name} has no spouse or lover at your court. The GM enters one in the Characters tab.',
  '{name}: при вашем дворе нет супруга или возлюбленного. Его вписывает ГМ на листе «Персонажи».',
  '우리 세력에는 {name}의 배우자나 연인이 없습니다. GM이 인물 탭에 적어야 합니다.',
  '{name} n’a ni conjoint ni amant à votre cour. Le MJ en inscrit un dans l’onglet Personnages.',
);
const cannotConceive = phrase(
  '{name} and {partner} cannot conceive: the Characters tab must show a grown man and woman.',
  '{name} и {partner} не могут зачать: на листе «Персонажи» это должны быть взрослые мужчина и женщина.',
  '{name:와/과} {partner:은/는} 임신할 수 없습니다. 인물 탭에 성인 남녀로 적혀 있어야 합니다.',
  '{name} et {partner} ne peuvent concevoir : l’onglet Personnages doit indiquer un homme et une femme adultes.',
);
const expecting = phrase(
  '{mother} is already expecting a child.',
  '{mother} уже ждёт ребёнка.',
  '{mother:은/는} 이미 임신 중입니다.',
  '{mother} attend déjà un enfant.',
);
const proposal = phrase(
  'proposal by {name}',
  'предложение: {name}',
  '{name}의 제안',
  'proposition de {name}',
);
const refused = phrase(
  '{partner} refuses the proposal.',
  '{partner} отвечает отказом.',
  '{partner:이/가} 제안을 거절했습니다.',
  '{partner} refuse la proposition.',
);
const noChild = phrase(
  '{partner} agrees, but no child comes of it. The chance was {chance:%}.',
  '{partner} соглашается, но зачать не удалось. Шанс был {chance:%}.',
  '{partner:이/가} 승낙했지만 아이는 생기지 않았습니다. 확률은 {chance:%}였습니다.',
  '{partner} accepte, mais aucun enfant ne vient. La chance était de {chance:%}.',
);
const conceived = phrase(
  '{mother} is expecting a child, due in turn {due}.',
  '{mother} ждёт ребёнка. Роды — на ходу {due}.',
  '{mother:이/가} 임신했습니다. {due}턴에 출산합니다.',
  '{mother} attend un enfant, pour le tour {due}.',
);

interface Couple {
  readonly partner: Character;
  readonly mother: Character;
  readonly father: Character;
}

/** The suitor with the partner whom their own row names; failing that, one whose row names them. */
export function coupleOf(holdings: Holdings, suitor: Character): Couple | Rejection {
  const name = suitor.character;
  const living = holdings.own(characters).filter(isAlive);
  const partner =
    living.find(({ character }) => character === suitor.partner) ??
    living.find((each) => each.partner === name);
  if (!partner) return reject(noPartner({ name }));

  const grown = [suitor, partner].filter(({ role }) => role !== 'child');
  const mother = grown.find(({ sex }) => sex === 'female');
  const father = grown.find(({ sex }) => sex === 'male');
  if (!mother || !father) return reject(cannotConceive({ name, partner: partner.character }));
  return holdings.own(pregnancies).some((each) => each.mother === mother.character)
    ? reject(expecting({ mother: mother.character }))
    : { partner, mother, father };
}

export const court = order({
  rule,
  system: SYSTEMS.family,
  verb: term(
    'court',
    'завести ребёнка',
    '아이갖기',
    'courtiser',
    'have a child, зачать, 아이 갖기, avoir un enfant',
  ),
  help: words(
    'A character, or with no name the ruler, proposes a child to their spouse or lover.',
    'Персонаж, а без имени — правитель, предлагает супругу или возлюбленному завести ребёнка.',
    '인물이 배우자나 연인에게 아이갖기를 제안합니다. 이름을 적지 않으면 군주가 제안합니다.',
    'Un personnage, ou sans nom le souverain, propose un enfant à son conjoint ou amant.',
  ),
  example: words('court', 'завести ребёнка', '아이갖기', 'courtiser'),
  slots: { character: slot.maybe(characterSlot()) },
  apply(turn, { character }, { side }) {
    const realm = realmNow(turn, side);
    const suitor =
      character === null
        ? (rulerOf(realm) ?? reject(noRuler))
        : ownCharacter(turn, side, character);
    if (suitor instanceof Rejection) return suitor;
    const couple = coupleOf(realm, suitor);
    if (couple instanceof Rejection) return couple;
    // She may have come from another court, which her child is still to join.
    const carried = turn.find(pregnancies, couple.mother.character);
    if (carried) return reject(expecting(carried));
    const cause = { rule, working: proposal({ name: suitor.character }) };
    const unpaid = pay(turn, realm.faction, turn.rule(CONCEPTION_RULES.price), cause);
    if (unpaid) return unpaid;

    const { mother, father } = couple;
    const partner = couple.partner.character;
    if (
      happens(
        turn,
        turn.rule(CONCEPTION_RULES.refusal),
        about(turn, couple.partner, rule, 'refusal'),
      )
    ) {
      return refused({ partner });
    }
    const bonuses = [mother.fertility, father.fertility, realm.rate('fertility')];
    const chance = total([turn.rule(CONCEPTION_RULES.chance), ...bonuses]).atLeast(0);
    if (!happens(turn, chance, about(turn, mother, rule, 'conception'))) {
      return noChild({ partner, chance });
    }
    const due = turn.turn + turn.rule(CONCEPTION_RULES.turns);
    const parents = { mother: mother.character, father: father.character };
    turn.insert(pregnancies, { ...parents, faction: side, due });
    return conceived({ ...parents, due });
  },
});
