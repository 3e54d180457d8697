/** `new --from PATH --own`: does as a GM who accepts all that "Use my own sheet" proposes. */
import type { Calls, Done, ImportedTab, Survey } from '../../campaign/protocol';
import { ask } from '../calls';
import { UserError } from '../files/user-error';
import { recalculate } from '../grid/recalculate';
import type { Host } from '../host';
import { textTableOf } from './table';

type Options = Pick<Calls['newGame']['request'], 'language' | 'seed'>;

export async function adopt(
  host: Host,
  tabs: readonly ImportedTab[],
  options: Options,
): Promise<Done> {
  ask<'loadSheet'>(host, { call: 'loadSheet', tabs });
  // What a formula comes to tells what its column is.
  await recalculate(host);
  const survey = ask<'surveySheet'>(host, { call: 'surveySheet', language: options.language });
  const { obstacle, drafted, language } = survey;
  if (obstacle) throw new UserError('campaign', [obstacle, ...remarksIn(survey)].join('\n'));
  const done = ask<'adoptSheet'>(host, {
    call: 'adoptSheet',
    ...drafted,
    language,
    seed: options.seed,
  });
  const columns = drafted.columns.map(
    ({ tab, column, is, seenBy }) => `${tab} · ${column}: ${is}, ${seenBy}`,
  );
  const rules = drafted.rules.map((rule) => `${rule.rule}: ${rule.do}`);
  const parts = [
    done.report,
    ...[columns, rules, remarksIn(survey)].map((lines) => lines.join('\n')),
  ];
  return { ...done, report: parts.filter(Boolean).join('\n\n') };
}

function remarksIn({ tabs, shape }: Survey): string[] {
  const remarks = tabs.flatMap(({ title, unfit, columns }) => [
    ...(unfit ? [`- ${title}: ${unfit}`] : []),
    ...columns.flatMap(({ column, note, mistakes }) =>
      [...(note ? [note] : []), ...mistakes].map((text) => `- ${title} · ${column}: ${text}`),
    ),
  ]);
  return shape ? [...remarks, '', textTableOf(shape)] : remarks;
}
