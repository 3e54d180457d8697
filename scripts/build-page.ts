// Builds the sandbox's page. It is large, so `npm run build` leaves it to `npm run build:all`.
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { licencesOf } from './addon/notices';
import { translations } from './texts/for-esbuild';

const ROOT = join(import.meta.dirname, '..');
const SOURCE = join(ROOT, 'src/local/sandbox/page');
const OUTPUT = join(ROOT, 'build/page');

async function bundle(entry: string, name: string) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(SOURCE, entry)],
    outfile: join(OUTPUT, name),
    bundle: true,
    minify: true,
    target: 'es2022',
    charset: 'utf8',
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: '/*! The licences of this file and its libraries are in LICENCES.txt. */' },
    plugins: [translations],
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  return { outputFiles, metafile };
}

try {
  const [page, frame] = await Promise.all([
    bundle('main.ts', 'page.js'),
    bundle('frame/index.ts', 'frame.js'),
  ]);
  const script = frame.outputFiles.map(({ text }) => text).join('');
  await mkdir(OUTPUT, { recursive: true });
  for (const { path, contents } of page.outputFiles)
    await writeFileAtomic(path, Buffer.from(contents));
  await writeFileAtomic(
    join(OUTPUT, 'LICENCES.txt'),
    await licencesOf(ROOT, page.metafile, frame.metafile),
  );
  await writeFileAtomic(join(OUTPUT, 'frame.html'), `<!doctype html><script>${script}</script>`);
  await writeFileAtomic(join(OUTPUT, 'index.html'), await readFile(join(SOURCE, 'index.html')));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
