/** The commands of the rulebooks' submenus, as the command line names them. */
import { ask } from '../calls';
import { UserError } from '../files/user-error';
import type { Host } from '../host';

export interface MenuCommandId {
  readonly rulebook: string;
  readonly id: string;
}

interface MenuCommand extends MenuCommandId {
  /** The id, without the rulebook's if it begins with that. */
  readonly word: string;
  /** As the menu has it. */
  readonly name: string;
}

const inFull = ({ rulebook, word }: MenuCommand) => `${rulebook}/${word}`;

export function menuCommandsIn(host: Host): MenuCommand[] {
  const { rulebooks } = ask<'status'>(host, { call: 'status' });
  return rulebooks
    .filter(({ enabled }) => enabled)
    .flatMap(({ id: rulebook, errands }) =>
      errands.map(({ id, name }) => ({
        rulebook,
        name,
        id,
        word: id.replace(`${rulebook}.`, ''),
      })),
    );
}

export function listed(menuCommands: readonly MenuCommand[]): string {
  if (menuCommands.length === 0) return 'This campaign’s rulebooks have no errands.';
  const width = Math.max(...menuCommands.map((each) => inFull(each).length));
  return menuCommands.map((each) => `${inFull(each).padEnd(width)}  ${each.name}`).join('\n');
}

export function menuCommandNamed(menuCommands: readonly MenuCommand[], typed: string): MenuCommand {
  const meant = menuCommands.filter((each) =>
    [inFull(each), each.word, each.name].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  const [found, rival] = meant;
  if (!found)
    throw new UserError('request', `There is no errand “${typed}”.\n${listed(menuCommands)}`);
  if (rival) throw new UserError('request', `“${typed}” could be any of these:\n${listed(meant)}`);
  return found;
}
