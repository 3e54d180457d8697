import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { withTranslations } from './compile.js';

/** By path and source, as one process may bundle a file several times. */
const compiled = new Map<string, string>();

export const translations: Plugin = {
  name: 'translations',
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const contents = compiled.get(path + source) ?? withTranslations(source, path);
      compiled.set(path + source, contents);
      return { contents, loader: 'default' };
    });
  },
};
