import { decision, exact, Halt, houseRule, inEveryLanguage, isAsked } from '../../../engine';
import { only, order, percent, phrase, reference, reject, Rejection } from '../../../engine';
import { term, words } from '../../../engine';
import { subjectIn } from '../shared/subject';
import { characters, MOST_TACTICS } from '../tables/characters';
import { priceRule } from '../tables/prices';
import { askForStory } from '../tables/systems';
import { tactics } from '../tables/tactics';
import { about, happens } from './luck';
import { characterSlot, ownCharacter } from './slots';
import { atCap, inVain, payToTry, subjectSlot, train } from './training';

const rule = 'empire/grow-tactic';

const priceOf = phrase('The price of a try at a character’s tactic number {n}.');
const chanceOf = phrase(
  'The chance of learning tactic number {n}, for each point of the military stat.',
);

function lesson(n: number, prosperity: number, military: number, perMilitary: number) {
  const meaning = inEveryLanguage(priceOf({ n }));
  return {
    price: priceRule(`${rule}.price-${n}`, { prosperity, military }, 'rulebook', meaning),
    perMilitary: houseRule({
      id: `${rule}.chance-${n}`,
      kind: percent({ least: 0, most: 1 }),
      default: perMilitary,
      source: 'rulebook',
      meaning: inEveryLanguage(chanceOf({ n })),
    }),
  };
}

export const LESSONS = [
  lesson(1, 100, 50, 0.1),
  lesson(2, 150, 75, 0.1),
  lesson(3, 200, 100, 0.05),
  lesson(4, 200, 100, 0.05),
];

const stillChoosing = phrase('The GM has yet to pick the last tactic that {name} earned.');
const nothingLeft = phrase('There is no tactic left for {name} to learn.');
const whichTactic = phrase('{name} has earned a tactic. Which one?');
const earned = phrase('{name} earns a new tactic. The GM picks it, for the next turn.');
const learns = phrase('{name} learns the tactic {tactic}.');
const knownAlready = phrase('{name} already knows {tactic}. Pick another tactic.');
const notAdded = phrase('{tactic} was not added to {name}, who has it or has no room for it.');

export const pickTactic = decision({
  rule,
  answer: reference(tactics),
  unanswered: 'suggestion',
  settle(turn, answered) {
    const { answer: tactic, side, place } = answered;
    // The faction has left play, and its court with it.
    if (side === null) return;
    const name = subjectIn(turn, characters, answered);
    const pupil = turn.get(characters, name);
    const knowsIt = pupil.tactics.includes(tactic);
    // A typo in the answer must not cost the player a tactic that they have paid for.
    if (knowsIt && place.column === 'answer') {
      throw new Halt({ place, text: knownAlready({ name, tactic }) });
    }
    if (knowsIt || pupil.tactics.length >= MOST_TACTICS) {
      turn.tell(rule, notAdded({ name, tactic }));
      return;
    }
    turn.set(characters, pupil, { tactics: [...pupil.tactics, tactic] });
    turn.tell(rule, learns({ name, tactic }), only(pupil.faction));
  },
});

const aTactic = term('tactic', { also: 'tactics' });

export const growTactic = order({
  rule,
  verb: train,
  help: words('Tries for a new tactic, which the GM picks. It is paid, win or lose.'),
  example: words('train Aldric tactic'),
  slots: { character: characterSlot(), lesson: subjectSlot({ tactic: aTactic }) },
  apply(turn, { character: name }, { side }) {
    const pupil = ownCharacter(turn, side, name);
    if (pupil instanceof Rejection) return pupil;
    const next = LESSONS[pupil.tactics.length];
    if (!next) return atCap(pupil, tactics.name, MOST_TACTICS);
    if (isAsked(turn, pickTactic, name)) return reject(stillChoosing({ name }));
    const unknown = turn.rows(tactics).filter(({ tactic }) => !pupil.tactics.includes(tactic));
    if (unknown.length === 0) return reject(nothingLeft({ name }));
    const unpaid = payToTry(turn, pupil, turn.rule(next.price), rule, tactics.name);
    if (unpaid) return unpaid;

    const chance = exact(pupil.military).times(turn.rule(next.perMilitary));
    if (!happens(turn, chance, about(turn, pupil, rule)))
      return inVain(pupil, tactics.name, chance);
    const { tactic: suggested } = turn.dice.draw(unknown, about(turn, pupil, rule, 'suggestion'));
    const question = whichTactic({ name });
    askForStory(turn, pickTactic, { subject: name, side, question, suggested });
    return earned({ name });
  },
});
