import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../../engine/text/language';
import { DiceAwaitedError } from '../calls';
import { isEncoding } from '../files/encoding';
import { UserError } from '../files/user-error';
import { ExecutionError, loadAddon, type Addon } from '../host';
import { commandsFor } from './commands';
import { readDeclared } from './declared';
import { change } from './forecast';
import type { Terminal } from './terminal';

const EXIT = { success: 0, campaign: 1, request: 2 } as const;

/** Runs one command, and gives its exit code. */
export async function run(
  root: string,
  args: readonly string[],
  terminal: Terminal,
  addon = () => loadAddon(root),
): Promise<number> {
  try {
    await programFor(root, terminal, addon).parseAsync(args, { from: 'user' });
    return EXIT.success;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.request;
    if (error instanceof ExecutionError) {
      terminal.warn(`The add-on stopped, and this step was not saved: ${error.message}`);
      return EXIT.campaign;
    }
    if (!(error instanceof UserError)) throw error;
    if (error instanceof DiceAwaitedError) terminal.print(error.lines.join('\n'));
    terminal.warn(error.message);
    return EXIT[error.fault];
  }
}

function programFor(root: string, terminal: Terminal, addon: () => Addon): Command {
  const commands = commandsFor(root, terminal, addon);
  const declared = readDeclared(root);
  const presets = declared.presets.map(({ id, game }) => `${id}, for ${game}`);
  const program = new Command('turnwright')
    .description('Runs the Turnwright add-on on a campaign kept in one file, without Google.')
    .version(versionAt(root))
    .configureOutput({ writeOut: terminal.print, writeErr: terminal.warn })
    .showHelpAfterError('Add --help to see how it is called.')
    .exitOverride();
  const onFile = (name: string, description: string) =>
    program.command(name).description(description).argument('<file>', 'the campaign, a JSON file');

  const rolling = (name: string, description: string) =>
    onFile(name, description)
      .option(
        '--dice <file>',
        'the results that the thread rolled: a text file, or a page saved as .html',
      )
      .option('--roll-rest', 'make the thread’s rolls that have no result');

  onFile('new', 'start a campaign; never overwrites the file')
    .addOption(
      new Option(
        '--demo <name>',
        'a demo with orders waiting: a rulebook’s id, all, or own',
      ).conflicts(['rulebooks', 'players', 'from']),
    )
    .addOption(
      new Option('--scale <n>', 'make the demo n times the usual size')
        .argParser(count)
        .conflicts(['rulebooks', 'players', 'from']),
    )
    .option('--rulebooks <a,b>', 'a new game with these rulebooks', list)
    .option('--players <x,y>', 'and these players', list)
    .addOption(
      new Option(
        '--from <path>',
        'load an .xlsx, or a folder of CSV files named after their tabs',
      ).conflicts(['rulebooks', 'players']),
    )
    .addOption(
      new Option(
        '--own',
        'with --from: the tabs are a game of your own, so draft its Own columns',
      ).conflicts(['demo', 'rulebooks', 'players', 'preset']),
    )
    .addOption(
      new Option('--encoding <name>', 'of the CSV files, such as windows-1251; guessed without it')
        .argParser(encoding)
        .conflicts(['demo', 'rulebooks', 'players']),
    )
    .addOption(new Option('--lang <language>', 'the campaign’s language').choices(LANGUAGES))
    .option('--preset <name>', `a way of playing: ${presets.join('; ')}`)
    .option('--seed <text>', 'fix the dice, for tests and demos')
    .action(commands.new);

  onFile('paste', 'file the orders in a post or a thread, read from standard input')
    .option('--from <name>', 'the sender of any text that names no author')
    .option('--check', 'only show how it is read; changes nothing')
    .option('--html', 'the input is a page’s HTML')
    .option('--json', 'the reading, as JSON')
    .action(commands.paste);

  onFile('check', 'list problems and rejected orders; changes nothing').action(commands.check);

  onFile('preview', 'try the turn with throwaway dice; changes nothing').action(commands.preview);

  rolling('open-turn', 'roll how the turn begins, and print the post that asks for orders')
    .addOption(
      new Option('--format <markup>', 'of the post')
        .choices(['plain', 'bbcode', 'markdown'])
        .default('plain'),
    )
    .action(commands.openTurn);

  rolling('advance', 'play the turn and print its report')
    .option('--turns <n>', 'how many turns to play', count, 1)
    .option('--autopilot', 'play the sides that sent no orders')
    .option('--stats', 'end with a line of JSON: the last turn’s calls, bytes and time')
    .action(commands.advance);

  onFile('undo', 'take back a turn')
    .option('--turns <n>', 'how many turns to take back', count, 1)
    .addOption(
      new Option('--last-action', 'take back only the last action, such as a survey').conflicts(
        'turns',
      ),
    )
    .option('--new-dice', 'roll afresh when the turn is played again')
    .action(commands.undo);

  rolling('run', 'do one of a rulebook’s errands, such as a battle round, without playing a turn')
    .argument('[errand]', 'without it, the campaign’s errands are listed')
    .option('--battle <name>', 'play one battle alone: its number, its place or one of its armies')
    .action(commands.run);

  for (const { name, help, ...menuCommand } of declared.commands) {
    rolling(name, help).action(commands.shortcutTo(menuCommand));
  }

  onFile('repair', 'restore missing tabs, columns and formats')
    .option('--force', 'even if some cells of a deleted column cannot be brought back')
    .action(commands.repair);

  onFile('show', 'print the tables')
    .argument('[tab]', 'only this tab, named in any language')
    .option('--json', 'unformatted values, as {"Tab": [[header...], [row...]]}')
    .option('--as <name>', 'only what a player, a side or "public" may see')
    .action(commands.show);

  onFile('export', 'write an .xlsx, or a folder with a CSV file for each tab')
    .argument('<path>')
    .action(commands.export);

  onFile('forecast', 'play the coming turns many times on throwaway dice; changes nothing')
    .option('--turns <n>', 'how many turns ahead, up to 100', count, 5)
    .option('--runs <n>', 'how many times, up to 2000', count, 100)
    .option('--autopilot', 'play the sides that sent no orders')
    .option('--compare <rule=value>', 'also with this house rule changed; may be repeated', change)
    .option('--seed <text>', 'fix the throwaway dice, to repeat a forecast')
    .option('--json', 'the bands of every charted turn, as JSON')
    .action(commands.forecast);

  onFile('verify', 'check the dice, and replay the stored turns').action(commands.verify);

  program
    .command('open')
    .description('open the sandbox: the campaign as a spreadsheet, in the browser')
    .argument('[file]', 'the campaign; without it, a demo')
    .option('--port <n>', 'the port to listen on; 0 for any free one', port)
    .option('--no-browser', 'only print the address')
    .action(commands.open);

  program
    .command('bundle')
    .description('write the two files for Google')
    .argument('<folder>')
    .action(commands.bundle);

  return program;
}

function versionAt(root: string): string {
  const manifest = readFileSync(join(root, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function count(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1.');
  return Number(text);
}

function encoding(name: string): string {
  if (isEncoding(name)) return name;
  throw new InvalidArgumentError('Give an encoding such as utf-8, windows-1251 or cp949.');
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError('Give a whole number up to 65535.');
  }
  return Number(text);
}

/** An option given twice adds to its list. */
function list(text: string, earlier: readonly string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (!names.some(Boolean)) throw new InvalidArgumentError('Give names, with commas between.');
  return [...earlier, ...names.filter(Boolean)];
}
