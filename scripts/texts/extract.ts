import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callsIn } from './calls.js';
import { areaOf, keyOf, ROOT } from './catalogue.js';

/** An English text, with all the calls in an area that share its translations. */
export interface Message {
  readonly maker: string;
  readonly english: string;
  readonly context: string;
  readonly labels: Set<string>;
  readonly files: Set<string>;
}

export type Messages = ReadonlyMap<string, Message>;

export interface Extracted {
  readonly areas: ReadonlyMap<string, Messages>;
  /** Calls that cannot be translated. */
  readonly faults: readonly string[];
}

/** Every source file's text, by its path from the root. */
export function readSources(): [file: string, source: string][] {
  return readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .sort()
    .map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]);
}

export function extract(sources = readSources()): Extracted {
  const areas = new Map<string, Map<string, Message>>();
  const faults: string[] = [];
  for (const [file, source] of sources) {
    const area = areaOf(join(ROOT, file));
    for (const { maker, english, context, label, start } of callsIn(source, file)) {
      if (!english || !area) {
        const line = source.slice(0, start).split('\n').length;
        const needs = area ? 'its English and its options written out' : 'to be in a folder of src';
        faults.push(`${file}:${line}: ${maker}() needs ${needs}`);
        continue;
      }
      const messages = areas.get(area) ?? new Map<string, Message>();
      const key = keyOf(context, english);
      const message = messages.get(key) ?? {
        maker,
        english,
        context,
        labels: new Set(),
        files: new Set(),
      };
      if (label) message.labels.add(label);
      message.files.add(file);
      // Blanks that `words` would leave unfilled must not hide behind a phrase.
      areas.set(area, messages.set(key, maker === 'words' ? { ...message, maker } : message));
    }
  }
  return { areas, faults };
}
