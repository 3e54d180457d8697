import { clamp, exact, houseRule, percent, phrase, whole, words, type Turn } from '../../../engine';
import { drawFrom } from '../shared/lots';
import { realms, type Realm } from '../shared/realm';
import { storyDecision } from '../shared/story';
import { estates, type Estate } from '../tables/estates';
import { askForStory, SYSTEMS } from '../tables/systems';
import { estateActions } from './actions';

export const INFLUENCE = 'empire/estate-influence';

export function estatesAct(turn: Turn): void {
  if (!turn.rule(SYSTEMS.estates)) return;
  for (const realm of realms(turn)) {
    for (const row of realm.own(estates)) {
      const influence = influenceOf(realm, row);
      const chance = exact(turn.rule(chancePerPoint)).times(influence - turn.rule(quietUpTo));
      const occasion = {
        rule: INFLUENCE,
        subject: [realm.side, row.estate],
        audience: realm.audience,
      };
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
  const drawn = drawFrom(turn, fitting, { rule: INFLUENCE, subject: [side, estate, 'action'] });
  const news = acts({ faction: side, estate, influence });
  turn.tell(INFLUENCE, news, audience);
  askForStory(turn, estateAction, {
    side,
    subject: estate + OF + side,
    question: drawn ? perhaps({ acts: news, action: drawn.action }) : news,
    suggested: drawn?.effect ?? [],
  });
}

/** With bonuses, as the risk takes it. */
export function influenceOf(realm: Realm, { influence }: Estate): number {
  return clamp(realm.bonus('estateInfluence').on(influence).floor(), 0, 100);
}

/** Between the estate and its faction in a decision's subject. */
const OF = ' — ';

export const estateAction = storyDecision(INFLUENCE, words('Estate action'), (subject) => {
  const [estate = subject] = subject.split(OF);
  return { estate, name: estate };
});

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

const acts = phrase('{faction}, {estate}: this estate uses its influence of {influence}.');
const perhaps = phrase('{acts} Suggested: {action}.');
