// Behaves as clasp 3.4.1 does, traps included, with google.json in the working folder for Google.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    project: text,
    type: text,
    title: text,
    parentId: text,
    rootDir: text,
    json: flag,
    force: flag,
  },
});

const google = JSON.parse(readFileSync('google.json', 'utf8'));
process.on('exit', () => writeFileSync('google.json', JSON.stringify(google)));

const projectFile = options.project ?? '.clasp.json';
if (!existsSync(projectFile)) fail(`Invalid --project path: ${projectFile}.`);
const project = JSON.parse(readFileSync(projectFile, 'utf8'));

const commands = {
  'show-authorized-user': () => console.log(JSON.stringify({ loggedIn: google.loggedIn })),

  'create-script'() {
    if (project.scriptId !== undefined) fail('Project file already exists.');
    let { parentId } = options;
    if (options.type === 'sheets') {
      // This wins over --parentId, and goes through Drive, which needs no switch.
      parentId = `spreadsheet-${String(google.spreadsheets.length).padStart(12, '0')}`;
      google.spreadsheets.push({ id: parentId, title: options.title });
    }
    callGoogle();
    if (!google.spreadsheets.some(({ id }) => id === parentId))
      fail('Requested entity was not found.');
    const scriptId = `script-${String(Object.keys(google.scripts).length).padStart(16, '0')}`;
    const manifest = '{"timeZone":"America/New_York"}';
    google.scripts[scriptId] = { parentId, files: { 'appsscript.json': manifest } };
    if (options.type)
      console.log(`Created new document: https://drive.google.com/open?id=${parentId}`);
    console.log(`Created new script: https://script.google.com/d/${scriptId}/edit`);

    if (google.pullFails) fail('read ECONNRESET');
    const { rootDir = '.' } = options;
    mkdirSync(rootDir, { recursive: true });
    writeFileSync(join(rootDir, 'appsscript.json'), manifest);
    writeFileSync(projectFile, JSON.stringify({ scriptId, rootDir, parentId }));
  },

  'show-file-status'() {
    const filesToPush = Object.keys(localFiles()).map((name) => join(project.rootDir, name));
    console.log(JSON.stringify({ filesToPush, untrackedFiles: [] }));
  },

  push() {
    const files = localFiles();
    callGoogle();
    const script = google.scripts[project.scriptId] ?? fail('Requested entity was not found.');
    const changed = Object.keys(files).filter((name) => files[name] !== script.files[name]);
    if (changed.length === 0) return console.log('Script is already up to date.');
    if (changed.includes('appsscript.json') && !options.force) return console.log('Skipping push.');
    if ('$schema' in JSON.parse(files['appsscript.json'])) fail('Invalid manifest: unknown fields');
    script.files = files;
    console.log(`Pushed ${Object.keys(files).length} files.`);
  },
};

function localFiles() {
  if (!project.scriptId) fail('Project settings not found.');
  const { rootDir = '.' } = project;
  const names = readdirSync(rootDir).filter((name) =>
    /\.(js|gs|html)$|^appsscript\.json$/.test(name),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(rootDir, name), 'utf8')]));
}

function callGoogle() {
  if (google.error) fail(google.error);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

(commands[positionals[0]] ?? (() => fail(`Unknown command "clasp ${positionals[0]}"`)))();
