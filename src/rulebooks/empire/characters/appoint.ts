import { houseRule, order, phrase, reject, Rejection, slot, term } from '../../../engine';
import { whole, words, type Turn } from '../../../engine';
import { advisersOf } from '../shared/advisers';
import { canAdvise, characters, type Character } from '../tables/characters';
import { factions } from '../tables/factions';
import { holdingsOf } from '../tables/holdings';
import { offices } from '../tables/offices';
import { inWords, pay } from '../tables/prices';
import { bringIn } from './newcomer';
import { characterSlot, ownCharacter } from './slots';

const rule = 'empire/characters';

export const mostAdvisers = houseRule({
  id: 'empire/characters.advisers',
  kind: whole({ least: 0 }),
  default: 3,
  source: 'turnwright',
  meaning: words(
    'How many advisers a faction may have at once.',
    'Сколько советников может быть у державы одновременно.',
    '한 세력이 동시에 둘 수 있는 조언가의 수.',
    'Combien de conseillers une faction peut avoir à la fois.',
  ),
});

const cannotAdvise = phrase(
  '{name} cannot hold an office: rulers and children do not.',
  '{name} не может занять должность: правители и дети их не занимают.',
  '{name:은/는} 직책을 맡을 수 없습니다. 군주와 아이는 조언가가 될 수 없습니다.',
  '{name} ne peut occuper de charge : ni les souverains ni les enfants n’en ont.',
);
const officeIsHeld = phrase(
  '{name} is already your {office}.',
  'Должность «{office}» уже занимает {name}.',
  '{office} 직책은 이미 {name:이/가} 맡고 있습니다.',
  '{name} occupe déjà la charge de {office}.',
);
const councilIsFull = phrase(
  'You may have no more advisers than {most}. Appoint one of them to this office instead.',
  'Предел числа советников — {most}. Переведите на эту должность одного из них.',
  '조언가는 최대 {most}명입니다. 지금의 조언가 중 한 명을 이 직책에 임명하세요.',
  'Le nombre de conseillers est limité à {most}. Nommez plutôt l’un d’eux à cette charge.',
);
const appointment = phrase(
  'appointment: {office}',
  'назначение: {office}',
  '임명: {office}',
  'nomination : {office}',
);
const appointed = phrase(
  '{name} becomes your {office}. Paid: {cost}.',
  '{name} занимает должность «{office}». Уплачено: {cost}.',
  '{name:이/가} {office} 직책을 맡습니다. 비용: {cost}.',
  '{name} reçoit la charge de {office}. Payé : {cost}.',
);

export const appoint = order({
  rule,
  verb: term('appoint', 'назначить', '임명', 'nommer', 'hire, назначаю, нанять, 등용, nomme'),
  help: words(
    'Puts a character in an office of the Advisers tab, at its cost. With no name, a newcomer takes it.',
    'Назначает персонажа на должность с листа «Советники» за её цену. Без имени её займёт новый человек.',
    '조언가 탭의 비용을 내고 인물을 직책에 임명합니다. 이름을 적지 않으면 새 인물을 등용합니다.',
    'Confie à un personnage une charge de l’onglet Conseillers, à son coût. Sans nom, un nouveau venu la reçoit.',
  ),
  example: words('appoint Treasurer', 'назначить Казначей', '재무관 임명', 'nommer Trésorier'),
  slots: {
    character: slot.maybe(characterSlot()),
    office: slot.named(offices, words('OFFICE', 'ДОЛЖНОСТЬ', '직책', 'CHARGE'), {
      after: ['as', 'to', 'на', 'comme'],
      endings: ['로', '으로', '에'],
    }),
  },
  apply(turn, { character, office }, { side }) {
    const chosen = character === null ? null : ownCharacter(turn, side, character);
    if (chosen instanceof Rejection) return chosen;
    if (chosen && !canAdvise(chosen)) return reject(cannotAdvise({ name: chosen.character }));

    const council = advisersOf(holdingsOf(turn, side));
    const holder = council.find((adviser) => adviser.office === office);
    if (holder) return reject(officeIsHeld({ name: holder.character, office }));
    const most = turn.rule(mostAdvisers);
    if (!chosen?.office && council.length >= most) return reject(councilIsFull({ most }));

    const { cost } = turn.get(offices, office);
    const cause = { rule, working: appointment({ office }) };
    const unpaid = pay(turn, turn.get(factions, side), cost, cause);
    if (unpaid) return unpaid;
    const adviser = chosen ?? hire(turn, side, office);
    turn.set(characters, adviser, { office });
    return appointed({ name: adviser.character, office, cost: cost.length ? inWords(cost) : 0 });
  },
});

const ORDINARY = { military: 2, administrative: 2, diplomatic: 2, martial: 20, magic: 20, mage: 0 };

function hire(turn: Turn, faction: string, office: string): Character {
  const sex = turn.where(characters, 'faction', faction).length % 2 ? 'male' : 'female';
  const cause = { rule, working: appointment({ office }) };
  return bringIn(turn, { faction, sex, role: 'courtier', stats: ORDINARY }, cause);
}
