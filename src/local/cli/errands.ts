/** The commands of the rulebooks' submenus, as the command line names them. */
import { Refusal } from '../files/refusal';
import type { Host } from '../host';
import { ask } from './calls';

interface Errand {
  readonly rulebook: string;
  readonly errand: string;
  /** The id, without the rulebook's if it begins with that. */
  readonly word: string;
  /** As the menu has it. */
  readonly name: string;
}

const inFull = ({ rulebook, word }: Errand) => `${rulebook}/${word}`;

export function errandsIn(host: Host): Errand[] {
  const { rulebooks } = ask<'status'>(host, { call: 'status' });
  return rulebooks
    .filter(({ enabled }) => enabled)
    .flatMap(({ id: rulebook, errands }) =>
      errands.map(({ id, name }) => ({
        ...{ rulebook, name, errand: id },
        word: id.replace(`${rulebook}.`, ''),
      })),
    );
}

export function listed(errands: readonly Errand[]): string {
  if (errands.length === 0) return 'This campaign’s rulebooks have no errands.';
  const width = Math.max(...errands.map((each) => inFull(each).length));
  return errands.map((each) => `${inFull(each).padEnd(width)}  ${each.name}`).join('\n');
}

export function errandNamed(errands: readonly Errand[], typed: string): Errand {
  const meant = errands.filter((each) =>
    [inFull(each), each.word, each.name].some((name) => name.toLowerCase() === typed.toLowerCase()),
  );
  const [found, rival] = meant;
  if (!found) throw new Refusal('request', `There is no errand “${typed}”.\n${listed(errands)}`);
  if (rival) throw new Refusal('request', `“${typed}” could be any of these:\n${listed(meant)}`);
  return found;
}
