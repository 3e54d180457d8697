// Writes the two files for Google to dist, and the command line to build.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type OutputFile, type Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { DECLARED_FILE, declaredBy } from '../src/local/cli/declared';
import { FILES_FOR_GOOGLE } from '../src/local/files/bundle';
import { RULEBOOKS } from '../src/rulebooks';
import { licencesOf } from './addon/notices';
import { buildAddon } from './build-addon';
import { buildSchema } from './build-schema';
import { translations } from './texts/for-esbuild';

const ROOT = join(import.meta.dirname, '..');

/** The formula engine is most of the code, and is read only for a campaign that has a formula. */
const engineApart: Plugin = {
  name: 'engine-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/calculate$/ }, ({ kind }) =>
      kind === 'dynamic-import' ? { path: './calculate.cjs', external: true } : undefined,
    );
  },
};

/** The command line takes its libraries with it, so a packed copy needs none installed. */
function bundleCommandLine() {
  return build({
    absWorkingDir: ROOT,
    entryPoints: {
      cli: 'src/local/cli/main.ts',
      calculate: 'src/local/grid/calculate.ts',
      worker: 'src/local/sandbox/server/worker.ts',
    },
    outdir: 'build',
    outExtension: { '.js': '.cjs' },
    plugins: [engineApart, translations],
    supported: { 'dynamic-import': false },
    bundle: true,
    platform: 'node',
    target: 'node20',
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
}

/** clasp would push anything else that it found in dist. */
async function clearStrays(): Promise<void> {
  for (const name of await readdir(join(ROOT, 'dist'))) {
    // A name that ends in a number is a file which another build is about to move into place.
    if (FILES_FOR_GOOGLE.includes(name.replace(/\.\d+$/, ''))) continue;
    await rm(join(ROOT, 'dist', name), { recursive: true, force: true });
  }
}

try {
  const [commandLine] = await Promise.all([bundleCommandLine(), buildAddon(), buildSchema()]);
  await clearStrays();
  const licences = await licencesOf(ROOT, commandLine.metafile);
  await writeFileAtomic(join(ROOT, 'build/LICENCES.txt'), licences);
  await writeFileAtomic(join(ROOT, DECLARED_FILE), JSON.stringify(declaredBy(RULEBOOKS)));
  // cli.cjs comes last, since bin/turnwright.js takes it to mean that the build is whole.
  const isLast = ({ path }: OutputFile) => Number(path.endsWith('cli.cjs'));
  for (const { path, text } of commandLine.outputFiles.toSorted((a, b) => isLast(a) - isLast(b)))
    await writeFileAtomic(path, text);
  console.error('Built dist/Code.js and dist/appsscript.json.');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
