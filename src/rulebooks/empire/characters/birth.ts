import { between, choice, decision, houseRule, only, percent } from '../../../engine';
import { phrase, term, total, words, type Turn } from '../../../engine';
import { subjectIn } from '../shared/subject';
import type { Sex } from '../tables/character-names';
import { characters, isAlive, type Character, type Stat } from '../tables/characters';
import { askForStory, SYSTEMS } from '../tables/systems';
import { about, happens } from './luck';
import { bringIn } from './newcomer';
import { pregnancies, type Pregnancy } from './pregnancies';

const rule = 'empire/children';

/** Who is born, by the highest roll that gives them. */
const BIRTHS: readonly (readonly [upTo: number, born: readonly Sex[]])[] = [
  [0, []],
  [5, ['male']],
  [10, ['female']],
  [11, ['male', 'male']],
  [12, ['female', 'female']],
  [13, ['male', 'female']],
];

export const motherSurvives = houseRule({
  id: `${rule}.mother-survives`,
  kind: percent({ least: 0, most: 1 }),
  default: 0.75,
  source: 'turnwright',
  meaning: words('The chance that the mother survives a stillbirth, if the GM chooses to roll.'),
});

export const mothersFate = decision({
  rule,
  answer: choice({
    survives: term('survives', { also: 'lives' }),
    dies: term('dies', { context: 'in childbirth' }),
    roll: term('roll'),
  }),
  unanswered: 'suggestion',
  settle(turn, answered) {
    const { answer, side } = answered;
    // Her faction has left play, and its court with it.
    if (side === null) return;
    const mother = turn.get(characters, subjectIn(turn, characters, answered));
    if (!isAlive(mother)) return;
    const lives =
      answer === 'roll'
        ? happens(turn, turn.rule(motherSurvives), about(turn, mother, rule, 'survival'))
        : answer === 'survives';
    if (!lives) turn.set(characters, mother, { role: 'dead', office: null });
    turn.tell(rule, (lives ? recovers : dies)({ mother: mother.character }), only(mother.faction));
  },
});

export function deliverChildren(turn: Turn): void {
  if (!turn.rule(SYSTEMS.family)) return;
  for (const pregnancy of turn.rows(pregnancies)) {
    const mother = turn.get(characters, pregnancy.mother);
    if (isAlive(mother) && pregnancy.due > turn.turn) continue;
    turn.remove(pregnancies, pregnancy);
    if (isAlive(mother)) giveBirth(turn, mother, pregnancy);
  }
}

function giveBirth(turn: Turn, mother: Character, { father, faction }: Pregnancy): void {
  const roll = turn.dice.roll(between(0, 13), about(turn, mother, rule, 'birth'));
  const [, born = []] = BIRTHS.find(([upTo]) => roll.total <= upTo) ?? [];
  const parents = father === null ? [mother] : [mother, turn.get(characters, father)];
  const named = { mother: mother.character };

  for (const sex of born) {
    const arrival = { faction, sex, role: 'child', stats: inherited(parents) } as const;
    const { character: name } = bringIn(turn, arrival, { rule, working: fromParents });
    turn.tell(rule, BORN[sex]({ ...named, name }), only(faction));
  }
  if (born.length > 0) return;
  turn.tell(rule, stillborn(named), only(faction));
  askForStory(turn, mothersFate, {
    subject: mother.character,
    side: faction,
    question: whatOfHer(named),
    suggested: 'survives',
  });
}

function inherited(parents: readonly Character[]): Record<Stat, number> {
  const average = (stat: Stat) =>
    total(parents.map((parent) => parent[stat]))
      .over(parents.length)
      .floor();
  return {
    military: average('military'),
    administrative: average('administrative'),
    diplomatic: average('diplomatic'),
    martial: average('martial'),
    magic: average('magic'),
    mage: 0,
  };
}

const BORN = {
  male: phrase('{mother} gives birth to a boy, {name}.'),
  female: phrase('{mother} gives birth to a girl, {name}.'),
};
const fromParents = words('the parents’ average');
const stillborn = phrase('The child of {mother} is stillborn.');
const whatOfHer = phrase('{mother} has had a stillbirth. Answer “survives”, “dies” or “roll”.');
const recovers = phrase('{mother} recovers from the birth.');
const dies = phrase('{mother} does not survive the birth.');
