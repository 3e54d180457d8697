// Jest's transformer: the translations, then swc.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import swc from '@swc/jest';
import { areaOf, pathOf, TRANSLATED } from './catalogue.js';
import { withTranslations } from './compile.js';

const COMPILER = ['calls.js', 'catalogue.js', 'compile.js'].map((name) =>
  join(import.meta.dirname, name),
);
const hashes = new Map();

/** Of all that an area's files are compiled from, besides their own source. */
function hashOf(area) {
  if (!hashes.has(area)) {
    const hash = createHash('sha256').update(TRANSLATED.join());
    const paths = [...COMPILER, ...TRANSLATED.map((language) => pathOf(language, area))];
    for (const path of paths.filter(existsSync)) hash.update(readFileSync(path));
    hashes.set(area, hash.digest('hex'));
  }
  return hashes.get(area);
}

export default {
  createTransformer(options) {
    const { process, getCacheKey } = swc.createTransformer(options);
    return {
      process: (source, file, jest) => process(withTranslations(source, file), file, jest),
      getCacheKey(source, file, jest) {
        const area = areaOf(file);
        return getCacheKey(area ? source + hashOf(area) : source, file, jest);
      },
    };
  },
};
