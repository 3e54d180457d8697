import { join, parse } from 'node:path';
import type { Plugin } from 'esbuild';

const FRONT = 'the front';

/**
 * Makes a library run on the first call to one of its functions, not when the bundle loads.
 *
 * esbuild defers a module that is reached only through `require`, so imports of the library get a
 * front whose functions each require the real one. They do so through a module per function, as
 * requiring the library itself would keep all of it in the bundle. Classes are not offered.
 *
 * `library` is a package or the whole path of a source file, and `filter` is how it is imported.
 */
export function lazily(library: string, filter = new RegExp(`^${library}$`)): Plugin {
  const namespace = `lazy-${parse(library).name}`;
  const source = JSON.stringify(library);
  return {
    name: namespace,
    setup(build) {
      const resolveDir = build.initialOptions.absWorkingDir ?? process.cwd();

      const front = async () => {
        const { metafile } = await build.esbuild.build({
          stdin: { contents: `export * from ${source};`, resolveDir },
          bundle: true,
          format: 'esm',
          metafile: true,
          write: false,
        });
        return Object.values(metafile.outputs)
          .flatMap(({ exports }) => exports)
          .filter((name) => /^[a-z]/.test(name))
          .map(
            (name) =>
              `export const ${name} = (...args) => require('${namespace}:${name}').${name}(...args);`,
          )
          .join('\n');
      };

      build.onResolve({ filter, namespace: 'file' }, ({ path, resolveDir: from }) =>
        path === library || `${join(from, path)}.ts` === library
          ? { namespace, path: FRONT }
          : undefined,
      );
      build.onResolve({ filter: new RegExp(`^${namespace}:`) }, ({ path }) => ({
        namespace,
        path: path.slice(namespace.length + 1),
      }));
      build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: path === FRONT ? await front() : `export { ${path} } from ${source};`,
        resolveDir,
      }));
    },
  };
}
