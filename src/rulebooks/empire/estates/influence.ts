import {
  between,
  clamp,
  diceKind,
  exact,
  houseRule,
  intent,
  only,
  order,
  percent,
  phrase,
  reject,
  slot,
  sum,
  term,
  whole,
  words,
} from '../../../engine';
import type { Intent, Turn } from '../../../engine';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { estateKinds, estates, type Estate } from '../tables/estates';
import { factions } from '../tables/factions';
import { pay, priceRule, type Purse } from '../tables/prices';
import { askForStory, SYSTEMS } from '../tables/systems';
import { estateActions } from './actions';

const RULE = 'empire/estate-influence';

export const quietUpTo = houseRule({
  id: 'empire/estate-influence.quiet-up-to',
  kind: whole({ least: 0, most: 100 }),
  default: 50,
  source: 'rulebook',
  meaning: words(
    'The influence up to which an estate never acts.',
    'До какого влияния сословие не вмешивается.',
    '계층이 영향력을 행사하지 않는 최대 영향력.',
    'L’influence jusqu’à laquelle un ordre social n’agit jamais.',
  ),
});

export const chancePerPoint = houseRule({
  id: 'empire/estate-influence.chance-per-point',
  kind: percent({ least: 0, most: 1 }),
  default: 0.01,
  source: 'rulebook',
  meaning: words(
    'The chance each turn that an estate acts, for each point of influence above that.',
    'Шанс вмешательства за ход на каждое очко влияния сверх порога.',
    '기준을 넘는 영향력 1당 매 턴 영향력을 행사할 확률.',
    'La chance par tour qu’un ordre social agisse, par point d’influence au-delà du seuil.',
  ),
});

export const curbPrice = priceRule(
  'empire/estate-influence.curb-cost',
  { diplomatic: 50 },
  'rulebook',
  words(
    'The price of curbing an estate.',
    'Цена обуздания сословия.',
    '계층 하나를 견제하는 비용.',
    'Le prix pour brider un ordre social.',
  ),
);

export const curbDice = houseRule({
  id: 'empire/estate-influence.curb-dice',
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words(
    'The influence that a curbed estate loses.',
    'Сколько влияния теряет обузданное сословие.',
    '견제받은 계층이 잃는 영향력.',
    'L’influence que perd un ordre social bridé.',
  ),
});

const acts = phrase(
  '{faction}, {estate}: this estate uses its influence of {influence}.',
  '{faction}, {estate}: сословие пускает в ход своё влияние ({influence}).',
  '{faction}의 {estate} 계층이 영향력({influence})을 행사합니다.',
  '{faction}, {estate} : cet ordre use de son influence ({influence}).',
);
const perhaps = phrase(
  '{acts} Suggested: {action}.',
  '{acts} Предлагается: {action}.',
  '{acts} 제안: {action}.',
  '{acts} Suggestion : {action}.',
);
const noSuchEstate = phrase(
  'Your realm has no such estate: {estate}.',
  'В вашей державе нет такого сословия: {estate}.',
  '우리 세력에는 {estate} 계층이 없습니다.',
  'Votre royaume n’a pas cet ordre social : {estate}.',
);
const powerless = phrase(
  '{estate}: there is no influence left to cut.',
  '{estate}: влияния и так не осталось.',
  '{estate} 계층에는 줄일 영향력이 없습니다.',
  '{estate} : il ne reste aucune influence à réduire.',
);
const curbed = phrase(
  '{estate}: influence falls by {cut}, to {influence}.',
  '{estate}: влияние падает на {cut}, до {influence}.',
  '{estate} 계층의 영향력이 {cut} 줄었습니다. 현재: {influence}.',
  '{estate} : l’influence baisse de {cut}, à {influence}.',
);

/** With bonuses, as the risk takes it. */
function influenceOf(realm: Realm, { influence }: Estate): number {
  return clamp(realm.bonus('estateInfluence').on(influence).floor(), 0, 100);
}

/** Between the estate and its faction in a decision's subject. */
const OF = ' — ';

export const estateAction = storyDecision(
  RULE,
  words('Estate action', 'Действие сословия', '계층의 영향력 행사', 'Action d’un ordre social'),
  (subject) => {
    const [estate = subject] = subject.split(OF);
    return { estate, name: estate };
  },
);

export function estatesAct(turn: Turn): void {
  if (!turn.rule(SYSTEMS.estates)) return;
  for (const realm of realms(turn)) {
    for (const row of realm.own(estates)) {
      const influence = influenceOf(realm, row);
      const chance = exact(turn.rule(chancePerPoint)).times(influence - turn.rule(quietUpTo));
      const occasion = { rule: RULE, subject: [realm.side, row.estate], audience: realm.audience };
      if (chance.above(0) && turn.dice.chance(chance, occasion)) act(turn, realm, row, influence);
    }
  }
}

function act(turn: Turn, { side, audience }: Realm, { estate }: Estate, influence: number): void {
  const fitting = turn
    .rows(estateActions)
    .filter(
      (row) => (row.estate ?? estate) === estate && row.from <= influence && influence <= row.to,
    );
  const drawn =
    fitting.length > 1
      ? turn.dice.draw(fitting, { rule: RULE, subject: [side, estate, 'action'] })
      : fitting[0];
  const news = acts({ faction: side, estate, influence });
  turn.tell(RULE, news, audience);
  askForStory(turn, estateAction, {
    side,
    subject: estate + OF + side,
    question: drawn ? perhaps({ acts: news, action: drawn.action }) : news,
    suggested: drawn?.effect ?? [],
  });
}

export const curb = order({
  rule: RULE,
  system: SYSTEMS.estates,
  verb: term(
    'curb',
    'обуздать',
    '견제',
    'brider',
    'обуздываю, приструнить, 견제한다, bride, bridons',
  ),
  help: words(
    'Cuts one estate’s influence.',
    'Снижает влияние одного сословия.',
    '한 계층의 영향력을 줄입니다.',
    'Réduit l’influence d’un ordre social.',
  ),
  example: words('curb Nobles', 'обуздать Духовенство', '귀족 견제', 'brider la Noblesse'),
  slots: { estate: slot.named(estateKinds, words('ESTATE', 'СОСЛОВИЕ', '계층', 'ORDRE')) },
  apply(turn, { estate }, { side }) {
    const row = turn.find(estates, side, estate);
    if (!row) return reject(noSuchEstate({ estate }));
    if (row.influence === 0) return reject(powerless({ estate }));
    const refused = pay(turn, turn.get(factions, side), turn.rule(curbPrice), {
      rule: RULE,
      working: () => estate,
    });
    if (refused) return refused;

    const occasion = { rule: RULE, subject: [side, estate, 'curb'], audience: only(side) };
    const { dice, total } = turn.dice.roll(turn.rule(curbDice), occasion);
    const cut = clamp(total, 0, row.influence);
    turn.add(estates, row, 'influence', -cut, {
      rule: RULE,
      working: sum('{dice} = {total}', { dice, total }),
    });
    return curbed({ estate, cut, influence: row.influence });
  },
});

/** The risk that an autopilot puts up with, in points of influence. */
const TOLERATED = 10;

export function planCurbs(realm: Realm, purse: Purse): Intent[] {
  if (!realm.rule(SYSTEMS.estates)) return [];
  const [mightiest] = [...realm.own(estates)].sort((a, b) => b.influence - a.influence);
  if (!mightiest?.influence) return [];
  const feared = influenceOf(realm, mightiest) > realm.rule(quietUpTo) + TOLERATED;
  return feared && purse.spend(realm.rule(curbPrice))
    ? [intent(curb, { estate: mightiest.estate })]
    : [];
}
