import { ExecutionEnd, GoogleError } from '../errors';
import type { Execution } from '../execution';
import { enumeration, mismatch, ScriptService, text } from '../service';
import type { Button, Dialog, ShownMenu } from '../transcript';
import { pageOpeners } from './html';

const BUTTON_SETS = new Map<unknown, readonly [Button, ...Button[]]>([
  ['OK', ['OK']],
  ['OK_CANCEL', ['OK', 'CANCEL']],
  ['YES_NO', ['YES', 'NO']],
  ['YES_NO_CANCEL', ['YES', 'NO', 'CANCEL']],
]);

/** Google shows an add-on's menu here, under the add-on's name. */
const ADDON_MENU = 'Extensions';

export function ui(execution: Execution): ScriptService {
  const menu = menuMaker(execution);
  const show = dialogMaker(execution);
  return new ScriptService('Ui', {
    Button: enumeration('Button', ['OK', 'CANCEL', 'YES', 'NO', 'CLOSE']),
    ButtonSet: enumeration('ButtonSet', [...BUTTON_SETS.keys()].map(String)),
    createMenu: (label) => menu(caption(label)),
    createAddonMenu: () => menu(ADDON_MENU),
    ...pageOpeners(execution),
    alert: (...args) => show('alert', args).button,
    prompt(...args) {
      const { button, typed } = show('prompt', args);
      return new ScriptService('PromptResponse', {
        getSelectedButton: () => button,
        getResponseText: () => typed,
      });
    },
  });
}

function caption(arg: unknown): string {
  if (arg === '') throw new GoogleError('Invalid argument: a menu or an item has an empty name.');
  return text(arg);
}

function menuMaker(execution: Execution): (label: string) => ScriptService {
  const menus = new Map<unknown, ShownMenu>();
  return (label) => {
    const items: ShownMenu['items'][number][] = [];
    const add = (item: (typeof items)[number]) => {
      items.push(item);
      return builder;
    };
    const snapshot = (menu: ShownMenu | undefined): ShownMenu => {
      if (!menu?.items.length) throw new GoogleError('Invalid argument: not a menu with items.');
      return { ...menu, items: [...menu.items] };
    };
    const builder: ScriptService = new ScriptService('Menu', {
      addItem: (name, handler) => add({ label: caption(name), handler: caption(handler) }),
      addSeparator: () => add('separator'),
      addSubMenu: (submenu) => add(snapshot(menus.get(submenu))),
      addToUi() {
        execution.show({ menu: snapshot({ label, items }) });
      },
    });
    menus.set(builder, { label, items });
    return builder;
  };
}

function dialogMaker(execution: Execution) {
  const { answers = [], onDialog } = execution.options;
  const waiting = [...answers];
  const next = (dialog: Dialog) => {
    if (dialog.kind === 'alert' && dialog.buttons.length === 1) return 'OK';
    const answer = waiting.shift();
    return typeof answer === 'function' ? answer(dialog) : answer;
  };

  return (kind: Dialog['kind'], args: unknown[]) => {
    execution.authorise(['FULL']);
    // The forms are (text), (text, buttons) and (title, text, buttons).
    const [title, body, set = 'OK'] = args.length < 3 ? ['', ...args] : args;
    const buttons = BUTTON_SETS.get(set);
    if (!buttons || args.length > 3) throw mismatch(...args);
    const dialog = { kind, title: text(title), text: text(body), buttons };
    execution.transcript.dialogs.push(dialog);
    // Google suspends the script while a dialog is open, and its lock does not survive that.
    execution.releaseLock();
    const answer = onDialog?.(dialog) ?? next(dialog);
    execution.wait(0);

    const subject = `The ${kind} "${dialog.title || dialog.text}"`;
    if (answer === undefined) throw new ExecutionEnd('unanswered', `${subject} got no answer.`);
    const button = typeof answer === 'string' ? answer : (answer.button ?? buttons[0]);
    if (button !== 'CLOSE' && !buttons.includes(button)) {
      throw new ExecutionEnd(
        'unanswered',
        `${subject} has ${buttons.join(', ')}, but no ${button}.`,
      );
    }
    return { button, typed: typeof answer === 'string' ? '' : answer.text };
  };
}
