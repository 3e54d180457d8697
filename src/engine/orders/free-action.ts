/** What players write that no order covers, and that the GM answers in Decisions. */
import { only } from '../audience';
import { choice, Misread, type Kind } from '../tables/kinds';
import { say, term, words } from '../text/language';
import { glossary } from '../text/lexicon';
import { phrase } from '../text/phrase';
import type { Decision } from './decisions';
import { lineOf, order, Rejection, type Args } from './order';
import { parseOrder } from './parse';
import { maybe } from './slots';
import { changesOf, enact, special, TERMS } from './special';

const RULE = 'gm/free-action';

export const VERDICTS = {
  yes: term('yes', 'да', '예', 'oui', 'free, бесплатно, 네, 무료, gratuit'),
  no: term('no', 'нет', '아니요', 'non', 'refuse, отказать, 아니오, 거부, refuser'),
};
const verdicts = glossary(VERDICTS);

export const termsExample = words(
  'cost money 500, chance 60%, effect income +25%, duration 3',
  'цена деньги 500, шанс 60%, эффект доход +25%, срок 3',
  '비용 자금 500, 확률 60%, 효과 수입 +25%, 기간 3',
  'coût argent 500, chance 60%, effet revenu +25%, durée 3',
);
const someTerms = phrase(
  '“{yes}”, “{no}”, or terms such as “{example}”',
  '«{yes}», «{no}» или условия вроде «{example}»',
  '“{yes}”, “{no}” 또는 “{example}” 같은 조건',
  '« {yes} », « {no} », ou des conditions comme « {example} »',
);
const noSide = words(
  'Name the side whose free action this is.',
  'Укажите сторону, чьё это свободное действие.',
  '어느 진영의 자유 행동인지 적으세요.',
  'Indiquez le camp dont c’est l’action libre.',
);
const refused = phrase(
  'The GM does not allow “{name}”.',
  'ГМ не разрешает «{name}».',
  '“{name}”: GM이 허락하지 않았습니다.',
  'Le MJ n’autorise pas « {name} ».',
);
const notDone = phrase(
  '“{name}” is not carried out. {reason}',
  '«{name}» не исполнено. {reason}',
  '“{name}”: 실행되지 않았습니다. {reason}',
  '« {name} » n’est pas exécuté. {reason}',
);

/** A special order without its side and name, which the row of Decisions gives. */
const pricing = order({
  rule: RULE,
  verb: special.verb,
  help: special.help,
  example: termsExample,
  slots: { ...TERMS, effect: maybe(TERMS.effect) },
});
type Terms = Args<typeof pricing.slots>;

const NO_TERMS: Terms = { cost: null, chance: null, effect: null, duration: null };

const terms: Kind<Terms | false> = {
  expected: (language) => say(someTerms({ ...VERDICTS, example: termsExample }), language),
  looks: 'prose',
  read: ({ value }, surroundings) => {
    const [verdict] = verdicts().named(String(value));
    if (verdict) return verdict === 'yes' && NO_TERMS;
    const scope = { rulebooks: [], names: surroundings.names.bind(surroundings) };
    const read = parseOrder(`${pricing.verb.en} ${String(value)}`, [pricing], scope);
    return read instanceof Rejection ? new Misread() : read.args;
  },
  write: (args, language) => {
    if (!args) return VERDICTS.no[language];
    const line = say(lineOf({ order: pricing, args }), language);
    return line.replace(pricing.verb[language], '').trim() || VERDICTS.yes[language];
  },
};

export const freeAction: Decision<Terms | false> = {
  rule: RULE,
  answer: terms,
  unanswered: 'wait',
  objection(world, { answer, side }) {
    if (side === null) return noSide;
    const changes = answer && changesOf(world, { ...answer, side });
    return changes instanceof Rejection ? changes.reason : undefined;
  },
  settle(turn, { answer, side, subject: name }) {
    if (side === null || !turn.rulebookOf(side)) return;
    if (!answer) {
      turn.tell(RULE, refused({ name }), only(side));
      return;
    }
    const outcome = turn.attempt(
      () => enact(turn, { ...answer, side, name }),
      (result) => result instanceof Rejection,
    );
    if (outcome instanceof Rejection) {
      turn.tell(RULE, notDone({ name, reason: outcome.reason }), only(side));
    }
  },
};

/** It stays in view until the GM has dealt with it by hand. */
export const note: Decision<'done'> = {
  rule: 'gm/note',
  answer: choice({ done: term('done', 'готово', '완료', 'fait') }),
  unanswered: 'wait',
  settle: () => undefined,
};

export const COMMON_DECISIONS: readonly Decision[] = [freeAction, note];
