/** Verifying a workbook, and forging its History with none of the add-on's code. */
import { deflateRawSync } from 'node:zlib';
import type { Workbook } from '../../../support/workbook';
import { entryOf, sha256 } from '../../actions/gm';

/** Every slice, at the pace that the add-on asks for. */
export function verified(book: Workbook) {
  book.sleep(60_000);
  const slices = [];
  do {
    const reply = book.call({ call: 'verify', from: slices.at(-1)?.next });
    if (!reply.ok) throw new Error(JSON.stringify(reply));
    slices.push(reply.result);
    book.sleep(reply.result.paceMs);
  } while (slices.at(-1).next);
  const found = { failure: [], unchecked: [], edit: [], tableDice: [], rerun: [] };
  for (const { kind, lines } of slices.flatMap(({ findings }) => findings))
    found[kind].push(...lines);
  const { passed, verdict, summary } = slices.at(-1);
  return { passed, verdict, summary, slices: slices.length, ...found };
}

export function rowOfEntry(book: Workbook, revision: number) {
  const rows = book.tab('History').raw();
  return rows.findIndex(([first]) => first === revision) + 1;
}

/** Puts data in an entry of one part, under a checksum that fits it. */
export function withData(book: Workbook, revision: number, data: string) {
  const row = rowOfEntry(book, revision);
  book.tab('History').set(`F${row}`, `sha256:${sha256(data).slice(0, 16)}`);
  book.tab('History').set(`G${row}`, data);
  return book;
}

export function forged(book: Workbook, revision: number, change: (entry) => unknown) {
  const entry = entryOf(book, revision);
  change(entry);
  return withData(book, revision, deflateRawSync(JSON.stringify(entry)).toString('base64'));
}
