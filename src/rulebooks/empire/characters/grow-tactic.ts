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

const priceOf = phrase(
  'The price of a try at a character’s tactic number {n}.',
  'Цена попытки выучить тактику № {n}.',
  '{n}번째 전술 습득을 한 번 시도하는 비용.',
  'Le prix d’un essai pour la tactique numéro {n} d’un personnage.',
);
const chanceOf = phrase(
  'The chance of learning tactic number {n}, for each point of the military stat.',
  'Шанс выучить тактику № {n} за каждое очко военного дела.',
  '군사 능력치 1당 {n}번째 전술 습득 성공률.',
  'La chance d’apprendre la tactique numéro {n}, par point du talent militaire.',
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

const stillChoosing = phrase(
  'The GM has yet to pick the last tactic that {name} earned.',
  '{name}: ГМ ещё не выбрал прошлую заработанную тактику.',
  '{name:이/가} 앞서 얻은 전술을 GM이 아직 정하지 않았습니다.',
  'Le MJ doit encore choisir la dernière tactique gagnée par {name}.',
);
const nothingLeft = phrase(
  'There is no tactic left for {name} to learn.',
  '{name}: невыученных тактик не осталось.',
  '{name:이/가} 더 익힐 전술이 없습니다.',
  'Il ne reste aucune tactique à apprendre pour {name}.',
);
const whichTactic = phrase(
  '{name} has earned a tactic. Which one?',
  '{name} получает тактику. Какую?',
  '{name:이/가} 전술을 하나 얻었습니다. 어떤 전술입니까?',
  '{name} a gagné une tactique. Laquelle ?',
);
const earned = phrase(
  '{name} earns a new tactic. The GM picks it, for the next turn.',
  '{name} получает новую тактику. ГМ выберет её к следующему ходу.',
  '{name:이/가} 새 전술을 얻었습니다. 어떤 전술인지는 다음 턴에 GM이 정합니다.',
  '{name} gagne une nouvelle tactique. Le MJ la choisit pour le tour suivant.',
);
const learns = phrase(
  '{name} learns the tactic {tactic}.',
  '{name} осваивает тактику «{tactic}».',
  '{name:이/가} {tactic} 전술을 익혔습니다.',
  '{name} apprend la tactique {tactic}.',
);
const knownAlready = phrase(
  '{name} already knows {tactic}. Pick another tactic.',
  '{name} уже владеет тактикой «{tactic}». Выберите другую.',
  '{name:은/는} 이미 {tactic} 전술을 익혔습니다. 다른 전술을 고르세요.',
  '{name} connaît déjà {tactic}. Choisissez une autre tactique.',
);
const notAdded = phrase(
  '{tactic} was not added to {name}, who has it or has no room for it.',
  'Тактика «{tactic}» не добавлена ({name}): она уже есть или для неё нет места.',
  '{name}에게 {tactic} 전술을 더하지 않았습니다. 이미 익혔거나 자리가 없습니다.',
  '{tactic} n’a pas été ajoutée à {name}, qui l’a déjà ou n’a plus de place.',
);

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
    // A slip in the answer must not cost the player a tactic that they have paid for.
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

const aTactic = term('tactic', 'тактика', '전술', 'tactique', 'tactics, тактике, тактику');

export const growTactic = order({
  rule,
  verb: train,
  help: words(
    'Tries for a new tactic, which the GM picks. It is paid, win or lose.',
    'Попытка выучить новую тактику; какую, решает ГМ. Оплачивается при любом исходе.',
    '새 전술 습득을 시도합니다. 전술은 GM이 정하며, 실패해도 비용을 냅니다.',
    'Tente d’apprendre une tactique, que le MJ choisit. L’essai se paie, réussi ou non.',
  ),
  example: words(
    'train Aldric tactic',
    'обучить Альдрик тактика',
    '알드릭 전술 육성',
    'former Aldric tactique',
  ),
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
