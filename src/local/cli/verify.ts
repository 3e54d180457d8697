import type { Verification } from '../../campaign/protocol';
import { ask } from '../calls';
import { UserError } from '../files/user-error';
import type { Host } from '../host';
import { slicesOf } from './slices';
import type { Terminal } from './terminal';

export function verify(host: Host, { print }: Terminal): void {
  const { parts, last } = slicesOf<Verification>(host, (before) =>
    ask<'verify'>(host, { call: 'verify', from: before?.next }),
  );
  const lists = last.findings.flatMap(({ heading }, at) => {
    const lines = parts.flatMap(({ findings }) => findings[at]?.lines ?? []);
    return lines.length > 0 ? [heading, ...lines.map((line) => `- ${line}`)].join('\n') : [];
  });
  print([...lists, last.summary].join('\n\n'));
  if (!last.passed) throw new UserError('campaign', last.verdict);
  print(last.verdict);
}
