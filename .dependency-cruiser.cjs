/** A folder of src may import itself and the folders listed for it, and no other. */
const layer = (folder, ...allowed) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
});

module.exports = {
  forbidden: [
    layer('engine'),
    layer('rulebooks', 'engine'),
    layer('workbook', 'engine'),
    layer('campaign', 'engine', 'rulebooks', 'workbook'),
    layer('sheets', 'engine', 'workbook', 'campaign'),
    {
      name: 'rulebooks-stand-apart',
      severity: 'error',
      from: { path: '^src/rulebooks/(?!links/)([^/]+)/' },
      to: { path: '^src/rulebooks/', pathNot: '^src/rulebooks/$1/' },
    },
    {
      name: 'rulebooks-use-the-engine-index',
      severity: 'error',
      from: { path: '^src/rulebooks/' },
      to: { path: '^src/engine/', pathNot: '^src/engine/index\\.ts$' },
    },
    {
      name: 'local-tools-go-through-the-bundle',
      severity: 'error',
      from: { path: '^src/(local)/' },
      to: { path: '^src/', pathNot: '^src/$1/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'the-console-goes-through-calls',
      severity: 'error',
      from: { path: '^src/console/' },
      to: {
        path: '^src/',
        pathNot: '^src/(console/|engine/text/|engine/maps/(colours|spots)\\.ts$)',
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'node-stays-local',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/local/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
