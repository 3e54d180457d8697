import { isUtf8 } from 'node:buffer';
import type { PastedLine, PasteReading } from '../../campaign/protocol';
import { ask } from '../calls';
import { decode } from '../files/encoding';
import type { Host } from '../host';
import { printableJson, type Terminal } from './terminal';

export interface PasteOptions {
  readonly from?: string;
  readonly check?: boolean;
  readonly html?: boolean;
  readonly json?: boolean;
}

/** With nobody to click, only the sure lines are filed. An evening with nothing new is no failure. */
export async function paste(
  host: Host,
  save: () => Promise<void>,
  { input, print, warn }: Terminal,
  { from = '', check, html, json }: PasteOptions,
): Promise<void> {
  const bytes = await input();
  // One short line is too little to guess an encoding from.
  const { text: page, notes } = decode(bytes, 'The input', isUtf8(bytes) ? 'utf-8' : undefined);
  notes.forEach(warn);
  const request = {
    from,
    mode: 'add',
    ...(html ? { text: '', html: page } : { text: page }),
  } as const;
  const read = ask<'readPost'>(host, { call: 'readPost', ...request });
  const files = !check && read.idle === undefined;
  const reading = files
    ? ask<'filePost'>(host, { call: 'filePost', ...request, turn: read.turn })
    : read;
  if (files) await save();

  print(json ? printableJson(reading) : listing(reading));
  for (const note of new Set([reading.warning, reading.idle, ...reading.withdrawn]))
    if (note) warn(note);
  if (reading.strangers.some(({ sender }) => sender === undefined)) {
    warn('To say who a stranger is, use Paste orders in `turnwright open`.');
  }
  const n = reading.lines.filter(
    ({ state }) => state === 'understood' || state === 'rejected',
  ).length;
  if (reading.idle === undefined)
    warn(`${files ? 'Filed' : 'Would file'} ${n} ${n === 1 ? 'order' : 'orders'}.`);
}

function listing({ lines, votes }: PasteReading): string {
  const shown = lines.filter(({ state }) => state !== 'skipped');
  const nameOf = ({ from, author }: PastedLine) => from || (author ?? '?');
  // The tally has the count, so an order that many have voted for is listed once.
  const voted = new Set(votes.map(({ line }) => line));
  const seen = new Set<string>();
  const listed = shown.filter(({ from, state, understood }) => {
    const key = [from, state, understood].join('\n');
    return state !== 'understood' || !voted.has(understood) || (!seen.has(key) && seen.add(key));
  });
  const bySender = [...new Set(shown.map(nameOf))].map((name) =>
    [name, ...listed.filter((line) => nameOf(line) === name).flatMap(linesFor)].join('\n'),
  );
  const tally = votes.map(
    ({ side, line, supporters }) => `  ${supporters.length} for ${side}: ${line}`,
  );
  const skipped = lines.length - shown.length;
  return [
    ...bySender,
    ...(tally.length ? [['Votes', ...tally].join('\n')] : []),
    ...(skipped ? [`${skipped} ${skipped === 1 ? 'line' : 'lines'} skipped.`] : []),
  ].join('\n\n');
}

const WIDTH = 'understood'.length + 2;

function linesFor({ state, typed, understood, cost, remark }: PastedLine): string[] {
  const source = understood && understood !== typed ? `“${typed}”` : '';
  const notes = [source, cost, remark].filter(Boolean);
  return [
    `  ${state.padEnd(WIDTH)}${understood || typed}`,
    ...notes.map((note) => `  ${' '.repeat(WIDTH)}${note}`),
  ];
}
