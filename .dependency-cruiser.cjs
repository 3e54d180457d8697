/** A folder of src may import itself and the folders listed for it, and no other. */
const layer = (folder, ...allowed) => ({
  name: `${folder}-imports`,
  severity: 'error',
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
});

/** A large rulebook has its tables at the bottom, then what its sections share, then the sections. */
const rulebook = (id, ...sections) => ({
  [`src/rulebooks/${id}`]: ['tables', 'shared', ...sections],
});

/**
 * What is in a folder, from the bottom floor up. Each part may import only those before it. The
 * files that are not named stand on top, and may import everything in the folder.
 */
const FLOORS = {
  'src/engine': [
    'collections.ts',
    'audience.ts',
    'numbers',
    'text',
    'tables',
    'problem.ts',
    'dice',
    'common',
    'world.ts',
    'view.ts',
    'holdings.ts',
    'maps',
    'turn',
    'effects',
    'orders',
    'thread',
    'reading',
    'rulebook',
    'play',
  ],
  'src/engine/reading': ['senses.ts', 'vocabulary.ts', 'languages'],
  'src/engine/thread': ['post.ts', 'lines', 'text', 'html'],
  'src/campaign': [
    'protocol',
    'texts.ts',
    'refusal.ts',
    'platform.ts',
    'markup.ts',
    'storage',
    'formulas',
    'actions',
    'features',
    'menu',
    'calls',
    'entry',
  ],
  'src/campaign/storage': ['tables', 'history', 'sharing'],
  'src/campaign/actions': ['clock', 'dashboard', 'roster', 'thread-dice'],
  'src/campaign/features': [
    'setup',
    'adopt',
    'rule-editor',
    'views',
    'deadline',
    'orders',
    'posts',
    'paste',
    'contests',
    'share',
    'forecast',
    'verify',
    'self-check',
  ],
  ...rulebook(
    'empire',
    'characters',
    'diplomacy',
    'forces',
    'navy',
    'siege',
    'lottery',
    'commands',
    'battle',
    'trade',
    'war',
    'religion',
    'economy',
    'colonies',
    'espionage',
    'estates',
    'events',
    'learning',
    'founding',
    'reading',
  ),
  ...rulebook(
    'civilization',
    'diplomacy',
    'events',
    'economy',
    'army',
    'movement',
    'map',
    'autopilot',
    'founding',
  ),
  ...rulebook('islands', 'creatures', 'fight', 'island', 'autopilot', 'founding', 'reading'),
  'src/rulebooks/own': ['notation', 'tables', 'schema', 'play', 'rules', 'orders', 'templates'],
  'src/rulebooks/own/notation': [
    'scope.ts',
    'game.ts',
    'limits.ts',
    'problems.ts',
    'keywords.ts',
    'syntax',
    'values.ts',
    'check',
    'functions',
  ],
  ...rulebook('kiero', 'harvest', 'land', 'orders'),
};

/** Every floor of the engine may name the types `World` and `Rulebook`, which are made of all the rest. */
const CONTRACT = '^src/engine/(world\\.ts$|rulebook/)';

const pathOf = (folder, parts) => `^${folder}/(${parts.join('|')})(/|$)`;

const floorRules = Object.entries(FLOORS).flatMap(([folder, parts]) =>
  parts.flatMap((part, index) => {
    const rule = {
      name: 'floors-run-one-way',
      severity: 'error',
      from: { path: pathOf(folder, [part]) },
    };
    const below = pathOf(folder, parts.slice(0, index + 1));
    const above = { path: `^${folder}/`, pathNot: below };
    return [
      { ...rule, to: { ...above, pathNot: [below, CONTRACT] } },
      { ...rule, to: { ...above, dependencyTypesNot: ['type-only'] } },
    ];
  }),
);

module.exports = {
  forbidden: [
    layer('engine'),
    layer('rulebooks', 'engine'),
    layer('workbook', 'engine'),
    // Not the built-in rulebooks: src/main.ts passes in those that are installed.
    layer('campaign', 'engine', 'workbook', 'rulebooks/own'),
    layer('sheets', 'engine', 'workbook', 'campaign'),
    ...floorRules,
    {
      // This rule cannot tell a type from a value, so the engine is left to its floors.
      name: 'no-circles-between-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/', pathNot: '^src/engine/' },
      to: { circular: true },
    },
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
      to: { path: '^src/', pathNot: '^src/($1|engine/text)/', dependencyTypesNot: ['type-only'] },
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
