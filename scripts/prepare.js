// npm runs this when it packs Turnwright or installs it from a git URL, which both need the build.
// It also runs it for `npm ci`, after which each command builds only what it needs.
if (process.env.npm_command !== 'ci') {
  const { ensureBuilt, ensurePageBuilt } = await import('./checkout/built.js');
  await ensureBuilt();
  await ensurePageBuilt();
}
