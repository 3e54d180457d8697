import { build, type Metafile } from 'esbuild';
import { translations } from '../texts/for-esbuild';
import { escapeCommentMarks } from './comment-marks';
import { demandNoWarnings } from './warnings';

/** The console as a style and a script element: Apps Script serves no files beside a page. */
export async function buildConsole(root: string): Promise<{ html: string; metafile: Metafile }> {
  const { outputFiles, metafile, warnings } = await build({
    absWorkingDir: root,
    entryPoints: ['src/console/main.tsx', 'src/console/style.css'],
    outdir: 'console',
    bundle: true,
    format: 'iife',
    target: ['es2020', 'chrome100', 'firefox100', 'safari15.4'],
    // HtmlService does not know a template literal for a string.
    supported: { 'template-literal': false },
    minify: true,
    charset: 'utf8',
    legalComments: 'none',
    plugins: [translations],
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  await demandNoWarnings(warnings);
  const textOf = (ending: string) =>
    outputFiles.flatMap(({ path, text }) => (path.endsWith(ending) ? text.trim() : [])).join('');
  const script = escapeCommentMarks(textOf('.js'));
  return { html: `<style>${textOf('.css')}</style><script>${script}</script>`, metafile };
}
