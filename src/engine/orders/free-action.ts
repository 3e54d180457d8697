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
  yes: term('yes', { context: 'to a free action', also: 'free' }),
  no: term('no', { context: 'to a free action', also: 'refuse' }),
};
const verdicts = glossary(VERDICTS);

export const termsExample = words('cost money 500, chance 60%, effect income +25%, duration 3');
const someTerms = phrase('“{yes}”, “{no}”, or terms such as “{example}”');
const noSide = words('Name the side whose free action this is.');
const refused = phrase('The GM does not allow “{name}”.');
const notDone = phrase('“{name}” is not carried out. {reason}');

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
  objection(world, { answer, side, subject: name }) {
    if (side === null) return noSide;
    const changes = answer && changesOf(world, { ...answer, side, name });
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
  answer: choice({ done: term('done') }),
  unanswered: 'wait',
  settle: () => undefined,
};

export const COMMON_DECISIONS: readonly Decision[] = [freeAction, note];
