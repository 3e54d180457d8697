import { fileURLToPath } from 'node:url';
import { withTranslations } from './compile.js';

export async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  if (!/^file:.*\.tsx?(\?|$)/.test(url)) return loaded;
  return { ...loaded, source: withTranslations(String(loaded.source), fileURLToPath(url)) };
}
