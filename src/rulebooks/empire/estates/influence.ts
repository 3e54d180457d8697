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
import { drawFrom } from '../shared/lots';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { estateKinds, estates, type Estate } from '../tables/estates';
import { factions } from '../tables/factions';
import { pay, priceRule, type FactionPurse } from '../tables/prices';
import { askForStory, SYSTEMS } from '../tables/systems';
import { estateActions } from './actions';

const RULE = 'empire/estate-influence';

export const quietUpTo = houseRule({
  id: 'empire/estate-influence.quiet-up-to',
  kind: whole({ least: 0, most: 100 }),
  default: 50,
  source: 'rulebook',
  meaning: words('The influence up to which an estate never acts.'),
});

export const chancePerPoint = houseRule({
  id: 'empire/estate-influence.chance-per-point',
  kind: percent({ least: 0, most: 1 }),
  default: 0.01,
  source: 'rulebook',
  meaning: words(
    'The chance each turn that an estate acts, for each point of influence above that.',
  ),
});

export const curbPrice = priceRule(
  'empire/estate-influence.curb-cost',
  { diplomatic: 50 },
  'rulebook',
  words('The price of curbing an estate.'),
);

export const curbDice = houseRule({
  id: 'empire/estate-influence.curb-dice',
  kind: diceKind(),
  default: between(5, 15),
  source: 'rulebook',
  meaning: words('The influence that a curbed estate loses.'),
});

/** With bonuses, as the risk takes it. */
function influenceOf(realm: Realm, { influence }: Estate): number {
  return clamp(realm.bonus('estateInfluence').on(influence).floor(), 0, 100);
}

/** Between the estate and its faction in a decision's subject. */
const OF = ' — ';

export const estateAction = storyDecision(RULE, words('Estate action'), (subject) => {
  const [estate = subject] = subject.split(OF);
  return { estate, name: estate };
});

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
  const drawn = drawFrom(turn, fitting, { rule: RULE, subject: [side, estate, 'action'] });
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
  verb: term('curb'),
  help: words('Cuts one estate’s influence.'),
  example: words('curb Nobles'),
  slots: { estate: slot.named(estateKinds, words('ESTATE')) },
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

export function planCurbs(realm: Realm, purse: FactionPurse): Intent[] {
  if (!realm.rule(SYSTEMS.estates)) return [];
  const [mightiest] = [...realm.own(estates)].sort((a, b) => b.influence - a.influence);
  if (!mightiest?.influence) return [];
  const feared = influenceOf(realm, mightiest) > realm.rule(quietUpTo) + TOLERATED;
  return feared && purse.spend(realm.rule(curbPrice))
    ? [intent(curb, { estate: mightiest.estate })]
    : [];
}

const acts = phrase('{faction}, {estate}: this estate uses its influence of {influence}.');
const perhaps = phrase('{acts} Suggested: {action}.');
const noSuchEstate = phrase('Your realm has no such estate: {estate}.');
const powerless = phrase('{estate}: there is no influence left to cut.');
const curbed = phrase('{estate}: influence falls by {cut}, to {influence}.');
