/** How long a copied page of a thread takes to read, made up of the sample lines. */
import { join } from 'node:path';
import { range } from '../../src/engine/collections';
import { worldOf } from '../../src/engine/world';
import { ask } from '../../src/local/calls';
import type { Addon } from '../../src/local/host';
import { RULEBOOKS } from '../../src/rulebooks';
import { grid } from '../reference/markdown';
import { median } from './median';
import { sampleFilesIn, savedHost, savedWorld } from './reading';

const POSTS = 50;
const LINES_IN_A_POST = 3;
const RUNS = 3;

export function pageTable(addon: Addon, lines: string): string {
  const files = sampleFilesIn(join(lines, 'learnt'));
  const rows = RULEBOOKS.map((rulebook) => {
    const name = `${rulebook.id}.en`;
    const typed = files
      .filter(({ world }) => world === name)
      .flatMap((file) => file.lines.map((line) => line.typed));
    const { position, rulebooks } = savedWorld(addon, lines, name);
    const sides = worldOf(position, rulebooks).sides(rulebook);
    const text = pageOf(sides, typed);
    const runs = range(1, RUNS).map(() => {
      const host = savedHost(addon, lines, name);
      ask<'readPost'>(host, { call: 'readPost', from: '', mode: 'add', text });
      return host.scriptMs;
    });
    return [rulebook.id, `${(median(runs) / 1000).toFixed(1)} s`];
  });
  return grid([`A page of ${POSTS} posts`, 'Script time'], rows);
}

/** As XenForo's is copied, with each side posting in turn. */
function pageOf(sides: readonly string[], typed: readonly string[]): string {
  const post = (at: number) => [
    sides[at % sides.length],
    'Member',
    'Nov 21, 2026',
    `#${at + 1}`,
    ...range(1, LINES_IN_A_POST).map((line) => typed[(at * LINES_IN_A_POST + line) % typed.length]),
    'Like',
  ];
  return range(0, POSTS - 1)
    .flatMap(post)
    .join('\n');
}
