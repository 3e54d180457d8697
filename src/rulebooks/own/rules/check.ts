/** A row of Own rules, checked. */
import { joined, phrase, tidy, words, type Rulebook, type Text } from '../../../engine';
import { checkExpression, checkStatements, checkTemplate } from '../notation';
import type { Expression, Scope, Statements, Tab, Template } from '../notation';
import { diceOf, type Script } from '../play/script';
import type { Schema } from '../schema';
import { noOwner } from '../schema/layout';
import type { RowCheck } from '../schema/mistakes';
import { isSpelt, noSuchTab, seenByIn, tabNamed } from '../schema/words';
import { ownRules, type RuleRow } from '../tables/definitions';
import { OWN, ruleIdOf } from '../tables/ids';
import { BY } from '../tables/keywords';
import { momentOf, type Moment } from './when';

export interface OwnRule extends Script {
  readonly moment: Moment;
  readonly tab: Tab | undefined;
  readonly by: Expression | undefined;
  readonly condition: Expression | undefined;
  readonly statements: Statements | undefined;
  readonly say: Template | undefined;
}

export interface Setting {
  readonly schema: Schema;
  readonly builtIn: readonly Rulebook[];
  /** The ids of the rulebooks that have sides, in their sequence. */
  readonly ordering: readonly string[];
}

type Check = RowCheck<RuleRow>;

/** There is no `rule` if the row has a mistake. `scopes` are by column, for the rule editor. */
export function checkRule(check: Check, setting: Setting) {
  const { schema, builtIn, ordering } = setting;
  const { row, index } = check;
  const [name, id] = [tidy(row.rule), ruleIdOf(row.rule)];
  if (id === `${OWN}/`) check.complain('rule', noName);
  const moment = momentOf(row.when, builtIn, ordering);
  if (typeof moment !== 'string') check.complain('when', moment.fault);
  const rows = rowsOf(check, setting, moment === 'joining');
  const tab = rows?.tab;
  const typedSeenBy = seenByIn(check);
  const seenBy = typedSeenBy ?? 'gm';
  const scope: Scope = { ...schema.scope, current: tab, dice: true };
  // Without its tab, every name in the rule would be a mistake too.
  if (!rows) return { rule: undefined, scopes: { forEach: scope } };
  if (seenBy === 'owner' && !tab?.owner)
    check.complain('seenBy', tab ? noOwner({ tab: tab.name }) : nobodyOwns);
  if (!tidy(row.do + row.say)) check.complain('do', doesNothing);

  const condition = check.notation('if', (text) => checkExpression(text, scope, { is: 'yes/no' }));
  const statements = check.notation('do', (text) => checkStatements(text, scope));
  const afterwards = { ...scope, slots: statements?.lets ?? [] };
  // Mistaken statements leave their lets unknown, for which Say is not to blame.
  const isSayable = statements !== undefined || !tidy(row.do);
  const say = isSayable
    ? check.notation('say', (text) => checkTemplate(text, afterwards, seenBy))
    : undefined;
  const scopes = { forEach: { ...scope, dice: false }, if: scope, do: scope, say: afterwards };
  if (!check.isSound || typeof moment !== 'string') return { rule: undefined, scopes };
  const rule: OwnRule = {
    ...diceOf(schema, seenBy, [condition, statements, say]),
    rule: id,
    name,
    table: ownRules,
    index,
    cells: row,
    seenBy,
    knownTo: typedSeenBy ?? 'everyone',
    moment,
    tab,
    by: rows.by,
    condition,
    statements,
    say,
  };
  return { rule, scopes };
}

/** For each: a tab, and perhaps what its rows are sorted by. Nothing if it names no tab. */
function rowsOf(check: Check, { schema, builtIn }: Setting, isJoining: boolean) {
  const { tabs } = schema.scope;
  const typed = check.row.forEach;
  const sides = [...new Set([...schema.sides, ...builtIn.map((each) => each.sides.id)])];
  if (!tidy(typed) && !isJoining) return { tab: undefined, by: undefined };
  const cuts = [{ title: typed, from: typed.length }];
  typed.replace(/\S+/g, (word, at: number) => {
    if (isSpelt(BY, word)) cuts.push({ title: typed.slice(0, at), from: at + word.length });
    return '';
  });
  const cut = cuts.find(({ title }) => tabNamed(tabs, title)) ?? cuts[1];
  const title = cut?.title ?? typed;
  const tab = tidy(typed) ? tabNamed(tabs, title) : tabs.find(({ id }) => id === sides[0]);
  if (isJoining && !sides.includes(tab?.id ?? '')) return check.complain('forEach', onlySidesJoin);
  if (!tab) return check.complain('forEach', noSuchTab(tabs, title));
  const scope = { ...schema.scope, current: tab, dice: false };
  const from = cut?.from ?? typed.length;
  const by = check.notation('forEach', (text) => checkExpression(text, scope), from);
  const isSortable = by ? ['number', 'ladder'].includes(by.type.is) : cut === cuts[0] || !cut;
  if (!isSortable && check.isSound) check.complain('forEach', sortNeedsNumber);
  return { tab, by };
}

/** The rule in a sentence, for Why this number? It is the GM's to read, as the cells are. */
export function inWords({ cells }: Script): Text {
  const { columns } = ownRules;
  const said = (['when', 'forEach', 'if', 'do'] as const).filter((each) => tidy(cells[each] ?? ''));
  const parts = said.map((each) => joined([columns[each].header, tidy(cells[each] ?? '')], ': '));
  return ownRule({ cells: joined(parts, ' · ') });
}

const noName = words('Give the rule a name, by which the ledger and the dice will know it.');
const nobodyOwns = words('A rule that runs once has no owner. Name a tab under For each.');
const doesNothing = words('Write what it does.');
const onlySidesJoin = words('A rule for joining is for each row of the tab of sides.');
const sortNeedsNumber = words('Rows are sorted by a number, as in “Regions by Tax”.');
const ownRule = phrase('A rule of your own. {cells}');
