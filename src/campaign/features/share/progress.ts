/** Telling the GM how the work on the files went. */
import { joined, say, type Language, type Text } from '../../../engine/text/language';
import type { ShareProgress } from '../../protocol';
import type { Mishap } from '../../storage/sharing/register';
import { googleSaid } from '../../texts';
import { isAddress, type Seat } from './seats';
import * as texts from './texts';

export type Failed = readonly (readonly [name: string, mishap: Mishap])[];

export function explained(mishap: Mishap): Text {
  if (mishap.kind === 'foreign') return texts.foreign(mishap);
  if (mishap.kind === 'reassigned') {
    return texts.reassigned({ email: mishap.email, sides: mishap.sides.join(', ') });
  }
  return mishap.kind === 'refused' ? googleSaid(mishap) : texts.mishaps[mishap.kind];
}

export function whyNoFile({ email }: Seat): Text | undefined {
  if (isAddress(email)) return undefined;
  return email ? texts.notAnAddress({ email }) : texts.noAddress;
}

export function named(name: string, text: Text): Text {
  return texts.about({ name, text });
}

interface Account {
  readonly title: Text;
  readonly failed: Failed;
  readonly notes: readonly Text[];
  /** What to tell a GM whose time ran out. */
  readonly unfinished: Text | undefined;
}

export function progressOf(account: Account, language: Language): ShareProgress {
  const { title, failed, notes, unfinished } = account;
  const failures = failed.map(([name, mishap]) => named(name, explained(mishap)));
  const count = failed.length ? [texts.someFailed({ n: failed.length })] : [];
  return {
    title: say(joined([unfinished ?? title, ...count], ' '), language),
    notes: [...failures, ...notes].map((note) => say(note, language)),
    finished: !unfinished,
    failed: failed.map(([name]) => name),
  };
}
