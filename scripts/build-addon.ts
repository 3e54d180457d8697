import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import type { Rulebook } from '../src/engine/rulebook';
import { RULEBOOKS } from '../src/rulebooks';
import { buildConsole } from './addon/console';
import { entryFor } from './addon/entry';
import { lazily } from './addon/lazily';
import { licenceNotices } from './addon/notices';
import { stubsFor } from './addon/stubs';
import { demandNoWarnings } from './addon/warnings';
import { translations } from './texts/for-esbuild';

const ROOT = join(import.meta.dirname, '..');
const GLOBAL = 'Turnwright';

/** Writes the two files for Google. Each is replaced whole, so a reader never sees half of one. */
export async function buildAddon(): Promise<void> {
  const code = await addonCode(join(ROOT, 'src/main.ts'), RULEBOOKS);
  const manifest = await readFile(join(ROOT, 'appsscript.json'));
  await mkdir(join(ROOT, 'dist'), { recursive: true });
  await writeFileAtomic(join(ROOT, 'dist/Code.js'), code);
  await writeFileAtomic(join(ROOT, 'dist/appsscript.json'), manifest);
}

/** The text of Code.js: a heading, the bundle, the functions that Google calls, the licences. */
export async function addonCode(
  main: string,
  rulebooks: readonly Rulebook[] = [],
): Promise<string> {
  const page = await buildConsole(ROOT);
  const { outputFiles, metafile, warnings } = await build({
    absWorkingDir: ROOT,
    stdin: { contents: entryFor(main, rulebooks), resolveDir: ROOT },
    bundle: true,
    format: 'iife',
    globalName: GLOBAL,
    target: 'es2019',
    // Names are kept, so that a stack trace from a GM's execution log can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    // Escaped, every Russian or Korean letter would take six bytes.
    charset: 'utf8',
    // Editors slow down on very long lines.
    lineLimit: 400,
    legalComments: 'none',
    define: { CONSOLE_HTML: JSON.stringify(page.html) },
    plugins: [
      // It fills its tables as it loads, and only History needs it.
      lazily('fflate'),
      // The HTML parser unpacks its table of entities as it loads, and only a paste needs it.
      lazily(join(ROOT, 'src/engine/thread/html/tree.ts'), /\/tree$/),
      // It loads the code that reads tabs, and only a formula that is given a range needs it.
      lazily(join(ROOT, 'src/campaign/formulas/tabs.ts'), /^\.\/tabs$/),
      translations,
    ],
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  await demandNoWarnings(warnings);
  const bundle = escapeInvisibles(outputFiles.map(({ text }) => text).join(''));
  const notices = await licenceNotices(ROOT, metafile, page.metafile);
  return [await heading(), bundle, stubsFor(bundle, GLOBAL, rulebooks), notices].join('\n');
}

async function heading(): Promise<string> {
  const manifest = await readFile(join(ROOT, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  return `// Turnwright ${version}. Generated: to update it, replace this whole file.\n`;
}

/** A clipboard may drop or replace special spaces and marks without anyone seeing it. */
function escapeInvisibles(code: string): string {
  return code.replace(/(?! )[\p{Z}\p{Cf}\p{M}]/gu, (found) =>
    found
      .split('')
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .join(''),
  );
}
