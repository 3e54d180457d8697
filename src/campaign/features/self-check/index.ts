/** Tries on the real Google what the tests can only try on a model of it. */
import { say, type Language } from '../../../engine/text/language';
import type { Google } from '../../platform';
import { rememberedMenu } from '../../storage/remembered';
import { FORMAT_VERSION } from '../../storage/tables/campaign';
import type { ProbeResult } from './probe';
import { checkUp, type Checkup } from './run';
import * as texts from './texts';

const MARKS = { differs: '✗', unknown: '?', holds: '✓' } as const;
const LONGEST_REMARK = 300;
/** Google's errors may quote the file's id, or an address. */
const IDENTIFYING = /[\w-]{25,}|[\w.+-]{1,64}@[\w.-]+/g;

export function checkGoogle({ platform, screen }: Google): void {
  const { language } = rememberedMenu(platform);
  const title = texts.selfCheck[language];
  if (!screen.confirm(title, texts.whatItDoes[language])) return;
  const checkup = checkUp(platform);
  const report = checkup && reportOf(checkup, language, platform.now());
  screen.tell(title, report?.split(platform.fileId()).join('…') ?? texts.busy[language]);
}

function reportOf({ findings, tidied }: Checkup, language: Language, now: string): string {
  const those = (verdict: ProbeResult['verdict']) =>
    findings.filter((one) => one.verdict === verdict);
  const [differing, unknown, holding] = [those('differs'), those('unknown'), those('holds')];
  const counts = { holds: holding.length, differs: differing.length, unknown: unknown.length };
  const advice = [
    texts.counts(counts),
    ...(differing.length ? [texts.takeCare] : []),
    ...(unknown.length ? [texts.tryAgain] : []),
    ...(tidied ? [] : [texts.leftBehind]),
    texts.sendIt,
  ];
  return [
    ...advice.map((text) => say(text, language)),
    '',
    `Turnwright, format ${FORMAT_VERSION}, ${now.slice(0, 10)}`,
    ...[...differing, ...unknown, ...holding].map(lineOf),
  ].join('\n');
}

function lineOf({ id, verdict, remarks }: ProbeResult): string {
  const said = remarks.join('; ').replace(IDENTIFYING, '…').slice(0, LONGEST_REMARK);
  return `${MARKS[verdict]} ${id}${said && ` (${said})`}`;
}
