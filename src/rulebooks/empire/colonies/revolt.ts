import { choice, decision, decisions, exact, houseRule, isAsked } from '../../../engine';
import { only, percent, phrase, term, whole, words } from '../../../engine';
import type { Turn } from '../../../engine';
import { ownColony, resetControl, storeIn } from '../shared/colony';
import type { Realm } from '../shared/realm';
import { colonies } from '../tables/colonies';
import { regions, type Region } from '../tables/regions';
import { askForStory } from '../tables/systems';

const REVOLT = 'empire/colony-revolt';

const VERDICTS = {
  succeeds: term('succeeds', { also: 'success, yes' }),
  fails: term('fails', { also: 'failure, no' }),
};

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

export const revoltPerControl = houseRule({
  id: `${REVOLT}.per-control`,
  kind: percent({ least: 0 }),
  default: 0.03,
  source: 'rulebook',
  meaning: words('The chance a turn that a colony revolts, for each point of control below 0.'),
});

export const independentAt = houseRule({
  id: `${REVOLT}.independent-at`,
  kind: whole({ least: -100, most: 100 }),
  default: -50,
  source: 'rulebook',
  meaning: words('At this control or less, a colony becomes independent.'),
});

export const succeedsAt = houseRule({
  id: `${REVOLT}.succeeds-at`,
  kind: whole({ least: -100, most: 0 }),
  default: -25,
  source: 'turnwright',
  meaning: words('At this control or less, the suggestion is that a colony’s revolt succeeds.'),
});

const breaksOut = phrase('The colony of {region} revolts.');
const question = phrase(
  '{side}: the colony of {region} revolts, at control {control}. Answer “succeeds”, and it is independent, or “fails”.',
);
const putDown = phrase('The revolt in {region} is put down.');
const breaksAway = phrase('{region} breaks away from {side}, and is independent.');
