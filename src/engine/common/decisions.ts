import { choice, name, optional, orElse, prose, reference } from '../tables/kinds';
import { whole } from '../tables/number-kinds';
import { table } from '../tables/table';
import { term, words } from '../text/language';
import { ruleHeader, sideHeader, turnHeader } from './columns';

export const UNANSWERED = {
  suggestion: term('take the suggestion'),
  wait: term('wait'),
};

export const decisions = table({
  id: 'decisions',
  name: term('Decisions'),
  about: words(
    'What the rules leave to you. An answer takes effect at the start of the next turn.',
  ),
  key: ['rule', 'subject'],
  hidden: 'when empty',
  columns: {
    question: {
      kind: prose(),
      header: term('Question'),
      note: words('What happened.'),
      role: 'result',
    },
    suggested: {
      kind: prose(),
      header: term('Suggested'),
      note: words('The outcome that Turnwright suggests.'),
      role: 'result',
    },
    answer: {
      kind: prose(),
      header: term('Answer'),
      note: words('Your answer, written like the suggestion.'),
    },
    unanswered: {
      kind: orElse(choice(UNANSWERED), 'wait'),
      header: term('If unanswered'),
      note: words('What the next turn does if Answer is blank. It never stops for it.'),
    },
    side: {
      kind: optional(reference('side')),
      header: sideHeader,
      note: words('Whom it concerns.'),
      role: 'result',
    },
    turn: {
      kind: optional(whole({ least: 0 })),
      header: turnHeader,
      note: words('When it arose.'),
      role: 'result',
    },
    rule: {
      kind: name(),
      header: ruleHeader,
      note: words('The rule that asks.'),
      role: 'result',
    },
    subject: {
      kind: name(),
      header: term('Subject'),
      note: words('What it is about.'),
      role: 'result',
    },
  },
});
