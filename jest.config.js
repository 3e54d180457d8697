const shared = {
  roots: ['test'],
  testEnvironment: './test/support/environment.js',
  // Jest reaches a global through a slow interceptor, unless it hands it to each module.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
  transform: { '^.+\\.[jt]s$': ['./scripts/texts/for-jest.js', { jsc: { target: 'es2022' } }] },
  // These ship as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!(@noble|lodash-es|kdbush|make-plural|gettext-parser|string-width|strip-ansi|ansi-regex|get-east-asian-width|htmlparser2|entities|domhandler|domutils|domelementtype|dom-serializer)/)',
  ],
};

export default {
  projects: [
    { ...shared, displayName: 'quick', testMatch: ['**/*.test.ts', '!**/*.long.test.ts'] },
    { ...shared, displayName: 'long', testMatch: ['**/*.long.test.ts'] },
  ],
  // The default leaves one core idle, which is half of a small machine.
  maxWorkers: '100%',
  workerIdleMemoryLimit: '3GB',
  // Some tests start other programs, or play many turns, on a busy machine.
  testTimeout: 60_000,
};
