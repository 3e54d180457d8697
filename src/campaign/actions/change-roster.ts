import { problemsIn } from '../../engine/play/check';
import { Halt } from '../../engine/problem';
import { originalOf, type Tables } from '../../engine/tables/store';
import { sameValue } from '../../engine/tables/table';
import type { Text } from '../../engine/text/language';
import { worldOf } from '../../engine/world';
import { addressAt, cellAt } from '../../workbook/sheet';
import type { RosterAction } from '../protocol/roster';
import { demandSound, inputsOf, type Campaign } from '../storage/campaign';
import { logOf, together } from '../storage/history/log';
import { movesOf } from '../storage/history/moves';
import { tablesOf } from '../storage/rulebooks';
import { lookingAhead, openingOf } from './opening';
import type { Procedure } from './procedure';
import { wholeEntriesOnShow } from './recover';
import { addPlayer } from './roster/add';
import { finishing } from './roster/by-hand';
import { changeLanguage } from './roster/language';
import { underRulesIn } from './roster/own-rules';
import type { RosterPlan } from './roster/plan';
import { rename } from './roster/rename';
import { replacePlayer, retirePlayer } from './roster/retire';
import * as texts from './roster/texts';

const MOST_CELLS = 10;

/** A change to who plays, to a name or to the language. The GM is shown the very plan that is kept. */
export function roster(found: Campaign, action: RosterAction): Procedure {
  const { former: campaign, plan: planned } =
    action.kind === 'finishRename'
      ? finishing(found)
      : { former: found, plan: () => planOf(found, action) };
  demandSound(campaign);
  const { position, rulebooks, head } = campaign;
  const { turn } = position;
  const plan = planned();
  const { title, tables, names = [], events = [], ledger = [], rolls = [], idle } = plan;
  const problems = problemsIn(worldOf({ ...position, tables }, rulebooks));
  if (problems.length) throw new Halt(...problems);
  const overwritten = formulasOverwritten(campaign, tables);
  const language = action.kind === 'language' ? action.language : undefined;

  return {
    campaign,
    language,

    rehearse() {
      if (idle) return { title, notes: [idle], idle: true };
      const told = [...events.map(({ text }) => text), ...ledger.map(texts.stockLine)];
      return { title, notes: [...told, ...(plan.notes ?? []), ...overwritten] };
    },

    perform(batch, secret) {
      if (idle) return { idle };
      if (language) batch.reword();
      const result = lookingAhead(batch, tables, secret.seeds(head, turn), turn);
      batch.update(result);
      batch.relistSides();

      const opening = (of: Tables) =>
        openingOf(underRulesIn(campaign, of), of, secret.seeds(head, turn), turn);
      const [shown, due] = [opening(position.tables), opening(tables)];
      const reopens = !sameValue(shown, due);
      const retold = reopens || language !== undefined || names.length > 0;
      const kind = action.kind === 'finishRename' ? 'rename' : action.kind;
      return {
        action: 'roster',
        roster: kind,
        title,
        turn,
        names,
        reopens,
        result,
        moves: movesOf(tablesOf(campaign), inputsOf(campaign), result),
        log: together([logOf(turn, { events, ledger, rolls }), ...(reopens ? [due] : [])]),
        ...(retold && { showing: wholeEntriesOnShow(campaign) }),
      };
    },
  };
}

function planOf(
  campaign: Campaign,
  action: Exclude<RosterAction, { kind: 'finishRename' }>,
): RosterPlan {
  switch (action.kind) {
    case 'addPlayer':
      return addPlayer(campaign, action);
    case 'replacePlayer':
      return replacePlayer(campaign, action);
    case 'retirePlayer':
      return retirePlayer(campaign, action);
    case 'rename':
      return rename(campaign, action);
    case 'language':
      return changeLanguage(campaign, action);
  }
}

/** A spilled cell cannot be written at all, and would be left naming somebody who is not there. */
function formulasOverwritten({ sheets }: Campaign, tables: Tables): Text[] {
  return [...sheets].flatMap(([table, sheet]) => {
    const lines = new Map(sheet.lines.map((line) => [line.values, line]));
    const cells = (tables[table.id] ?? []).flatMap((row) => {
      const line = lines.get(originalOf(row));
      return Object.keys(row).flatMap((column) => {
        if (!line || sameValue(row[column], line.values[column])) return [];
        const cell = cellAt(sheet, line, column);
        if (cell?.spilled) throw new Halt({ place: { table, row, column }, text: texts.spilled });
        return cell?.formula === undefined ? [] : (addressAt(sheet, line, column) ?? []);
      });
    });
    const shown = [...cells.slice(0, MOST_CELLS), ...(cells.length > MOST_CELLS ? ['…'] : [])];
    return cells.length
      ? texts.formulasReplaced({ tab: sheet.tab.title, cells: shown.join(', ') })
      : [];
  });
}
