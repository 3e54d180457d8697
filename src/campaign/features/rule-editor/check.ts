/** What the editor shows as the GM types. */
import type { Rulebook } from '../../../engine/rulebook';
import { say } from '../../../engine/text/language';
import { namesFor } from '../../../rulebooks/own';
import type { Calls } from '../../protocol';
import { compiled } from '../../storage/rulebooks';
import { TABLES, withDraft } from './draft';

export function checkDraft(
  installed: readonly Rulebook[],
  { context, draft, caret }: Calls['checkRule']['request'],
): Calls['checkRule']['result'] {
  const { language, rulebooks } = context;
  const { definitions, subject } = withDraft(context.definitions, draft);
  const builtIn = installed.filter(({ id }) => rulebooks.includes(id));
  const names = caret
    ? namesFor(definitions, builtIn, subject, caret.field, caret.offset, language)
    : [];
  return {
    mistakes: compiled(installed, rulebooks, definitions)
      .mistakes.filter(
        ({ table, index }) => table.id === TABLES[draft.of].id && index === subject.index,
      )
      .map(({ column, span, text }) => ({ field: column, span, text: say(text, language) })),
    names: names.map(({ insert, kind, about }) => ({ insert, kind, about: say(about, language) })),
  };
}
