import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { FILES_FOR_GOOGLE } from '../src/local/files/bundle';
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
async function buildCommandLine(): Promise<void> {
  const { outputFiles, metafile } = await build({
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
  await mkdir(join(ROOT, 'build'), { recursive: true });
  for (const { path, text } of outputFiles) await writeFileAtomic(path, text);
  await writeFileAtomic(join(ROOT, 'build/LICENCES.txt'), await licencesOf(ROOT, metafile));
}

/** clasp would push anything else that it found in dist. */
async function clearStrays(): Promise<void> {
  for (const name of await readdir(join(ROOT, 'dist'))) {
    if (FILES_FOR_GOOGLE.includes(name)) continue;
    await rm(join(ROOT, 'dist', name), { recursive: true, force: true });
  }
}

try {
  await Promise.all([buildAddon(), buildCommandLine(), buildSchema()]);
  await clearStrays();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
