/** What Univer offers but a file cannot hold is hidden or refused, so that it is never quietly lost. */
import { ICommandService, type IDataValidationRule } from '@univerjs/core';
import { MessageType } from '@univerjs/preset-sheets-core';
import { DataValidatorRegistryService } from '@univerjs/preset-sheets-data-validation';
import { AddWorksheetMergeMutation, type ISetRangeValuesCommandParams } from '@univerjs/sheets';
import type { Language } from '../../../../engine/text/language';
import { RULE_TYPES } from '../../../grid/rules';
import { notStored } from '../../../grid/texts';
import { MAX_CHARACTERS } from '../../../host/file/limits';
import type { Univer } from './univer';

const COMMANDS = [
  'add-worksheet-merge',
  'add-range-protection-from-toolbar',
  'add-range-protection-from-sheet-bar',
  'change-sheet-protection-from-sheet-bar',
  'delete-worksheet-protection-from-sheet-bar',
  'view-sheet-permission-from-sheet-bar',
  'insert-defined-name',
  'set-range-subscript',
  'set-range-superscript',
  'set-shrink-to-fit',
  'set-text-rotation',
  'set-workbook-calculation-settings',
].map((name) => `sheet.command.${name}`);

export const HIDDEN_MENUS = Object.fromEntries(
  [...COMMANDS, 'sheet.contextMenu.permission', 'sheet.menu.quick-date'].map((id) => [
    id,
    { hidden: true },
  ]),
);

const isStorable = (type: string) => RULE_TYPES.some((each: string) => each === type);

interface Parameters {
  readonly rule?: Partial<IDataValidationRule>;
  readonly setting?: Partial<IDataValidationRule>;
  readonly value?: ISetRangeValuesCommandParams['value'];
}

export function refuseUnstorable({ api, injector }: Univer, language: Language): void {
  const registry = injector.get(DataValidatorRegistryService);
  const offered = registry.getValidatorsByScope.bind(registry);
  registry.getValidatorsByScope = (scope) => offered(scope)?.filter(({ id }) => isStorable(id));

  api.addEvent(api.Event.BeforeCommandExecute, (event) => {
    const { rule, setting = rule, value } = (event.params ?? {}) as Parameters;
    const isOddRule =
      /command.*validation/i.test(event.id) && setting?.type && !isStorable(setting.type);
    const isLong =
      event.id === 'sheet.command.set-range-values' &&
      value &&
      'v' in value &&
      String(value.v).length > MAX_CHARACTERS;
    if (!COMMANDS.includes(event.id) && !isOddRule && !isLong) return;
    event.cancel = true;
    api.showMessage({ type: MessageType.Warning, content: notStored[language] });
  });

  // A pasted table comes in with its merged cells apart.
  injector.get(ICommandService).beforeCommandExecuted(({ id, params = {} }) => {
    if (id === AddWorksheetMergeMutation.id) Object.assign(params, { ranges: [] });
  });
}
