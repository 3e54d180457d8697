import type { Plugin } from 'esbuild';

/**
 * Makes a library run on the first call to one of its functions, not when the bundle loads.
 *
 * esbuild defers a module that is reached only through `require`, so imports of the library get a
 * front whose functions each require the real one. They do so through a module per function, as
 * requiring the library itself would keep all of it in the bundle. Classes are not offered.
 */
export function lazily(library: string): Plugin {
  const namespace = `lazy-${library}`;
  return {
    name: namespace,
    setup(build) {
      const resolveDir = build.initialOptions.absWorkingDir ?? process.cwd();

      const front = async () => {
        const { metafile } = await build.esbuild.build({
          stdin: { contents: `export * from '${library}';`, resolveDir },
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

      build.onResolve({ filter: new RegExp(`^${library}$`), namespace: 'file' }, () => ({
        namespace,
        path: library,
      }));
      build.onResolve({ filter: new RegExp(`^${namespace}:`) }, ({ path }) => ({
        namespace,
        path: path.slice(namespace.length + 1),
      }));
      build.onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: path === library ? await front() : `export { ${path} } from '${library}';`,
        resolveDir,
      }));
    },
  };
}
