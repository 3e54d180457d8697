/** The tabs that tell what the last turn did. They are written whole, and never read. */
import { ruleHeader, turnHeader } from '../../../engine/common/columns';
import { labelHeader } from '../../../engine/common/table-dice';
import { name, optional, prose, type Kind } from '../../../engine/tables/kinds';
import { number, whole } from '../../../engine/tables/number-kinds';
import { table, type Column, type Value } from '../../../engine/tables/table';
import { term, words, type Term, type Words } from '../../../engine/text/language';

function column<T extends Value>(kind: Kind<T>, header: Term, note: Words, width?: number) {
  return { kind: optional(kind), header, note, width } satisfies Column;
}

const turn = column(whole(), turnHeader, words('Which turn.'));
const rule = column(
  name(),
  ruleHeader,
  words('The rule’s id, as in House rules and the manual.'),
  160,
);
const audience = column(
  name(),
  term('For'),
  words('Who may be told. Do not post a line to anyone else.'),
  140,
);

export const report = table({
  id: 'report',
  name: term('Report'),
  about: words('The last turn, told in sentences.'),
  key: ['turn'],
  list: true,
  output: true,
  columns: {
    turn,
    audience,
    text: column(prose(), term('What happened'), words('In the sequence of play.'), 720),
    rule,
  },
});

export const ledger = table({
  id: 'ledger',
  name: term('Ledger'),
  about: words('Every change that the last turn made to a stock or share, with its working.'),
  key: ['turn'],
  list: true,
  output: true,
  hidden: 'when empty',
  columns: {
    turn,
    subject: column(name(), term('Whose'), words('The row that changed.'), 190),
    item: column(name(), term('Item'), words('The column that changed.'), 120),
    rule,
    before: column(number(), term('Opening'), words('Before this line.'), 100),
    change: column(number(), term('Change'), words('What the rule added.'), 100),
    after: column(number(), term('Closing'), words('Opening plus change.'), 100),
    working: column(prose(), term('Working'), words('The sum behind it.'), 460),
    audience,
  },
});

export const rolls = table({
  id: 'rolls',
  name: term('Rolls'),
  about: words('The dice of the last turn.'),
  key: ['turn'],
  list: true,
  output: true,
  hidden: 'when empty',
  columns: {
    turn,
    label: column(
      name(),
      labelHeader,
      words('The rule and what it was rolled for. Copy it into Table dice to replace the roll.'),
      260,
    ),
    dice: column(name(), term('Dice'), words('What was rolled.'), 80),
    faces: column(
      name(),
      term('Faces'),
      words('Each die, or a mark that the result came from Table dice.'),
      140,
    ),
    total: column(whole(), term('Total'), words('Before modifiers.')),
    modifier: column(number(), term('Modifier'), words('What the rule adds.')),
    threshold: column(number(), term('Threshold'), words('The highest total that succeeds.')),
    outcome: column(prose(), term('Outcome'), words('What came of it.'), 240),
    audience,
  },
});

export const LOGS = [report, ledger, rolls];
