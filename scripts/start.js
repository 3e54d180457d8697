// `npm start` is `turnwright open`.
// npm runs a script in the package's folder, but a path means what it did where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'open');
await import('../bin/turnwright.js');
