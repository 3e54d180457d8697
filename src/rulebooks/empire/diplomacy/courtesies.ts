/** What points buy with no need of an answer: goodwill, and information. */
import {
  houseRule,
  noteList,
  only,
  order,
  phrase,
  slot,
  term,
  whole,
  words,
} from '../../../engine';
import type { Turn } from '../../../engine';
import { factionSlot } from '../shared/slots';
import { COURT_TOPICS, dossier, type Topic } from './dossier';
import { DIPLOMACY, mixSlot, payFor, pointsRule, sway } from './relations';

const goodwill = words('goodwill', 'улучшение мнения', '우호도 증진', 'une meilleure opinion');
const information = words('information', 'сведения', '정보 요구', 'un renseignement');

export const flatteryCost = pointsRule('flattery', 50, goodwill);
export const enquiryCost = pointsRule('enquiry', 25, information);

export const flatteryGain = houseRule({
  id: `${DIPLOMACY}.flattery-gain`,
  kind: whole({ least: 0 }),
  default: 15,
  source: 'rulebook',
  meaning: words(
    'The base opinion that flattery adds.',
    'Насколько лесть поднимает базовое мнение.',
    '우호도 증진으로 오르는 기본 우호도.',
    'L’opinion de base que la flatterie ajoute.',
  ),
});

const flattered = phrase(
  'The base opinion that {other} has of you rises by {gain}.',
  'Базовое мнение державы {other} о вас растёт на {gain}.',
  '{other}의 기본 우호도가 {gain} 올랐습니다.',
  'L’opinion de base que {other} a de vous monte de {gain}.',
);

export const flatter = order({
  rule: DIPLOMACY,
  verb: term(
    'flatter',
    'задобрить',
    '우호도 증진',
    'flatter',
    'improve relations, улучшить отношения, 우호 증진',
  ),
  help: words(
    'Raises a faction’s base opinion of you, for relation or diplomatic points.',
    'Поднимает базовое мнение державы о вас за очки отношений или дипломатии.',
    '관계도나 외교력을 써서 상대 세력의 기본 우호도를 올립니다.',
    'Améliore l’opinion de base d’une faction, contre des points de relation ou diplomatiques.',
  ),
  example: words(
    'flatter Anatolin',
    'задобрить Анатолин',
    '아나톨린 우호도 증진',
    'flatter Anatolin',
  ),
  slots: { other: factionSlot(), mix: mixSlot() },
  apply(turn, { other, mix }, { side }) {
    const cause = { rule: DIPLOMACY, working: goodwill };
    const refused = payFor(turn, { side, other, mix }, turn.rule(flatteryCost), cause);
    if (refused) return refused;
    const gain = turn.rule(flatteryGain);
    sway(turn, side, other, gain, cause);
    return flattered({ other, gain });
  },
});

const enquiries = noteList<{ side: string; other: string; topic: Topic }>();

const asking = phrase(
  'You enquire at the court of {other}.',
  'Вы наводите справки при дворе державы {other}.',
  '{other}의 궁정에 정보를 요구합니다.',
  'Vous vous renseignez à la cour de {other}.',
);

export const enquire = order({
  rule: DIPLOMACY,
  verb: term(
    'enquire',
    'разузнать',
    '정보 요구',
    's’enquérir',
    'inquire, узнать, 정보 교환, 문의, enquérir',
  ),
  help: words(
    'Learns of a faction’s ruler, technology or stability, for relation or diplomatic points.',
    'Узнаёт о правителе, технологиях или стабильности державы за очки отношений или дипломатии.',
    '관계도나 외교력을 써서 상대 세력의 군주, 기술, 안정도 중 하나를 알아냅니다.',
    'Renseigne sur le souverain, la technologie ou la stabilité d’une faction, contre des points de relation ou diplomatiques.',
  ),
  example: words(
    'enquire Anatolin technology',
    'разузнать Анатолин технологии',
    '아나톨린 기술 정보 요구',
    's’enquérir Anatolin technologie',
  ),
  slots: {
    other: factionSlot(),
    topic: slot.keyword(COURT_TOPICS, words('TOPIC', 'ТЕМА', '주제', 'SUJET'), {
      after: ['about', 'о', 'об', 'про'],
    }),
    mix: mixSlot(),
  },
  apply(turn, { other, topic, mix }, { side }) {
    const cause = { rule: DIPLOMACY, working: information };
    const refused = payFor(turn, { side, other, mix }, turn.rule(enquiryCost), cause);
    if (refused) return refused;
    turn.note(enquiries, { side, other, topic });
    return asking({ other });
  },
});

/** After all orders, so that the answer does not depend on whose were carried out first. */
export function answerEnquiries(turn: Turn): void {
  for (const { side, other, topic } of turn.notes(enquiries)) {
    turn.tell(DIPLOMACY, dossier(turn, other, topic), only(side));
  }
}
