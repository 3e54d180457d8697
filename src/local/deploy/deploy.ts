import { basename } from 'node:path';
import * as v from 'valibot';
import { FILES_FOR_GOOGLE } from '../files/bundle';
import { UserError } from '../files/user-error';
import { ClaspFailure, LOG_IN, type Clasp } from './clasp';
import { idInAddress, idOf, LINK_FILE, readLink, writeLink, type ScriptLink } from './link';

export interface DeployOptions {
  /** An existing spreadsheet to add the script to: its address or id. */
  readonly sheet?: string;
  /** An existing script to replace: its address or id. */
  readonly script?: string;
  readonly title?: string;
  readonly skipChecks?: boolean;
}

export interface Checkout {
  readonly root: string;
  readonly clasp: Clasp;
  /** Runs an npm script, and says whether it succeeded. */
  readonly npm: (script: 'test' | 'build') => boolean;
  readonly say: (text: string) => void;
}

const PROJECT = ['--project', LINK_FILE];

/** Creates the script the first time, and updates it after that. */
export function deploy(checkout: Checkout, options: DeployOptions): void {
  const { root, clasp, npm, say } = checkout;
  const sheetId = options.sheet === undefined ? undefined : idOf('spreadsheet', options.sheet);
  const scriptId = options.script === undefined ? undefined : idOf('script', options.script);
  const known = readLink(root);
  if (known) requireSame(known, scriptId, sheetId);
  requireLogin(clasp);

  if (!options.skipChecks) {
    say('Running the checks…');
    if (!npm('test'))
      throw new UserError('campaign', 'The checks failed, so nothing was deployed.');
  }

  const link =
    known ??
    (scriptId ? { scriptId, parentId: sheetId } : create(checkout, sheetId, options.title));
  writeLink(root, link);

  // Only now, since creating a script pulls Google's default manifest over ours.
  if (!npm('build')) throw new UserError('campaign', 'The build failed, so nothing was pushed.');
  try {
    push(clasp);
  } catch (error) {
    // A mistyped script must not be remembered.
    if (scriptId && !known) writeLink(root);
    throw error;
  }

  say(known ? 'Turnwright is up to date.' : 'Turnwright is deployed.');
  if (link.parentId)
    say(`Spreadsheet: https://docs.google.com/spreadsheets/d/${link.parentId}/edit`);
  say(`Script: https://script.google.com/d/${link.scriptId}/edit`);
  say('Open or reload the spreadsheet, and look for the Turnwright menu.');
}

function requireSame(known: ScriptLink, scriptId = known.scriptId, sheetId = known.parentId): void {
  if (scriptId === known.scriptId && sheetId === known.parentId) return;
  throw new UserError(
    'request',
    `This folder already deploys to https://script.google.com/d/${known.scriptId}/edit.\n` +
      `To deploy somewhere else, first move ${LINK_FILE} out of the folder, and keep it.`,
  );
}

function requireLogin(clasp: Clasp): void {
  const answer = clasp('show-authorized-user', '--json');
  if (!parsed(v.object({ loggedIn: v.boolean() }), answer).loggedIn) {
    throw new UserError('request', `You are not logged in to clasp. ${LOG_IN}`);
  }
}

function create(
  { root, clasp, say }: Checkout,
  sheetId?: string,
  title = 'Turnwright',
): ScriptLink {
  say(sheetId ? 'Adding a script to the spreadsheet…' : 'Creating a spreadsheet…');
  // clasp wants the project file to exist already.
  writeLink(root);
  // Given both, clasp would ignore the parent and make a new spreadsheet.
  const container = sheetId ? ['--parentId', sheetId] : ['--type', 'sheets'];
  try {
    const output = clasp(
      ...PROJECT,
      'create-script',
      ...container,
      `--title=${title}`,
      '--rootDir',
      'dist',
    );
    const link = readLink(root);
    if (!link) throw new ClaspFailure(output);
    return link;
  } catch (error) {
    if (!(error instanceof ClaspFailure)) throw error;
    // clasp records a new script only after pulling from it. If just that failed, the script is good.
    const scriptId = idInAddress('script', error.output);
    if (scriptId)
      return { scriptId, parentId: sheetId ?? idInAddress('spreadsheet', error.output) };
    if (!sheetId)
      say(`An empty spreadsheet "${title}" may be left in your Drive: you can delete it.`);
    throw error;
  }
}

function push(clasp: Clasp): void {
  // clasp itself would push a project with no manifest, or with anything else lying in dist.
  const status = clasp(...PROJECT, 'show-file-status', '--json');
  const { filesToPush } = parsed(v.object({ filesToPush: v.array(v.string()) }), status);
  const names = filesToPush.map((path) => basename(path));
  if (names.toSorted().join() !== FILES_FOR_GOOGLE.toSorted().join()) {
    throw new UserError(
      'campaign',
      `Nothing was pushed: clasp would send ${filesToPush.join(', ') || 'no files'}, ` +
        `and not just ${FILES_FOR_GOOGLE.join(' and ')}. Is there a .claspignore file?`,
    );
  }
  // Without --force a changed manifest makes clasp skip the push, and report no error.
  const output = clasp(...PROJECT, 'push', '--force');
  if (output.includes('Skipping push')) throw new ClaspFailure(output);
}

function parsed<Shape extends v.GenericSchema>(shape: Shape, json: string): v.InferOutput<Shape> {
  try {
    return v.parse(shape, JSON.parse(json));
  } catch {
    throw new ClaspFailure(json);
  }
}
