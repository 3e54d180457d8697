import { choice, decision, decisions, exact, houseRule, isAsked } from '../../../engine';
import { only, percent, phrase, term, whole, words, type Turn } from '../../../engine';
import { ownColony, resetControl, storeIn } from '../shared/colony';
import type { Realm } from '../shared/realm';
import { colonies } from '../tables/colonies';
import { regions, type Region } from '../tables/regions';
import { askForStory } from '../tables/systems';

const REVOLT = 'empire/colony-revolt';

export const revoltPerControl = houseRule({
  id: `${REVOLT}.per-control`,
  kind: percent({ least: 0 }),
  default: 0.03,
  source: 'rulebook',
  meaning: words(
    'The chance a turn that a colony revolts, for each point of control below 0.',
    'Шанс восстания в колонии за ход на каждое очко контроля ниже 0.',
    '음수 통제율 1당 매 턴 식민지 봉기 확률.',
    'Le risque par tour qu’une colonie se révolte, par point de contrôle sous 0.',
  ),
});

export const independentAt = houseRule({
  id: `${REVOLT}.independent-at`,
  kind: whole({ least: -100, most: 100 }),
  default: -50,
  source: 'rulebook',
  meaning: words(
    'At this control or less, a colony becomes independent.',
    'При таком контроле и ниже колония становится независимой.',
    '통제율이 이 값 이하가 되면 식민지가 독립합니다.',
    'À ce contrôle ou en dessous, une colonie devient indépendante.',
  ),
});

export const succeedsAt = houseRule({
  id: `${REVOLT}.succeeds-at`,
  kind: whole({ least: -100, most: 0 }),
  default: -25,
  source: 'turnwright',
  meaning: words(
    'At this control or less, the suggestion is that a colony’s revolt succeeds.',
    'При таком контроле и ниже предлагается считать восстание в колонии успешным.',
    '통제율이 이 값 이하이면 식민지 봉기가 성공한 것으로 제안합니다.',
    'À ce contrôle ou en dessous, il est suggéré que la révolte d’une colonie réussisse.',
  ),
});

const VERDICTS = {
  succeeds: term('succeeds', 'успех', '성공', 'réussit', 'success, yes, да, 예, oui'),
  fails: term('fails', 'провал', '실패', 'échoue', 'failure, no, нет, 아니요, non'),
};

const breaksOut = phrase(
  'The colony of {region} revolts.',
  'В колонии {region} восстание.',
  '식민지 {region}에서 봉기가 일어났습니다.',
  'La colonie {region} se révolte.',
);
const question = phrase(
  '{side}: the colony of {region} revolts, at control {control}. Answer “succeeds”, and it is independent, or “fails”.',
  '{side}: в колонии {region} восстание, контроль {control}. Ответьте «успех», и она станет независимой, или «провал».',
  '{side}: 식민지 {region}에서 봉기(통제율 {control}). “성공”(독립) 또는 “실패”로 답하세요.',
  '{side} : la colonie {region} se révolte, contrôle {control}. Répondez « réussit », et elle est indépendante, ou « échoue ».',
);
const putDown = phrase(
  'The revolt in {region} is put down.',
  'Восстание в колонии {region} подавлено.',
  '{region}의 봉기가 진압되었습니다.',
  '{region} : la révolte est matée.',
);
const breaksAway = phrase(
  '{region} breaks away from {side}, and is independent.',
  '{region} отделяется от державы «{side}» и обретает независимость.',
  '{region:이/가} {side}에게서 독립했습니다.',
  '{region} rompt avec {side} et prend son indépendance.',
);

export const colonialRevolt = decision({
  rule: REVOLT,
  answer: choice(VERDICTS),
  unanswered: 'suggestion',
  settle(turn, { answer, subject, side }) {
    const [region = subject] = turn.names(regions).named(subject);
    const colony = side === null ? undefined : ownColony(turn, side, region);
    if (side === null || !colony) return;
    if (answer === 'succeeds') breakAway(turn, side, colony);
    else turn.tell(REVOLT, putDown({ region }), only(side));
  },
});

export function riskRevolt(turn: Turn, realm: Realm, colony: Region): void {
  const [{ side, audience }, { region }, control] = [realm, colony, realm.control(colony)];
  if (control <= turn.rule(independentAt)) {
    breakAway(turn, side, colony);
    return;
  }
  const chance = exact(turn.rule(revoltPerControl)).times(-control);
  if (!chance.above(0) || isAsked(turn, colonialRevolt, region)) return;
  if (!turn.dice.chance(chance, { rule: REVOLT, subject: [side, region], audience })) return;

  turn.tell(REVOLT, breaksOut({ region }), audience);
  askForStory(turn, colonialRevolt, {
    side,
    subject: region,
    question: question({ side, region, control }),
    suggested: control <= turn.rule(succeedsAt) ? 'succeeds' : 'fails',
  });
}

/** Its control starts afresh, or it would at once leave anyone whom the GM gave it to. */
function breakAway(turn: Turn, side: string, colony: Region): void {
  const { region } = colony;
  const moot = turn.find(decisions, REVOLT, region);
  if (moot) turn.remove(decisions, moot);
  resetControl(turn, colony, REVOLT);
  turn.set(colonies, storeIn(turn, colony), { faction: null, independent: true });
  turn.set(regions, colony, { faction: null, occupier: null });
  turn.tell(REVOLT, breaksAway({ region, side }), 'public');
}
