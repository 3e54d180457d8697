import { UniverSheetsCorePreset } from '@univerjs/preset-sheets-core';
import coreEn from '@univerjs/preset-sheets-core/locales/en-US';
import coreFr from '@univerjs/preset-sheets-core/locales/fr-FR';
import coreKo from '@univerjs/preset-sheets-core/locales/ko-KR';
import coreRu from '@univerjs/preset-sheets-core/locales/ru-RU';
import { UniverSheetsDataValidationPreset } from '@univerjs/preset-sheets-data-validation';
import rulesEn from '@univerjs/preset-sheets-data-validation/locales/en-US';
import rulesFr from '@univerjs/preset-sheets-data-validation/locales/fr-FR';
import rulesKo from '@univerjs/preset-sheets-data-validation/locales/ko-KR';
import rulesRu from '@univerjs/preset-sheets-data-validation/locales/ru-RU';
import { UniverSheetsNotePreset } from '@univerjs/preset-sheets-note';
import notesEn from '@univerjs/preset-sheets-note/locales/en-US';
import notesFr from '@univerjs/preset-sheets-note/locales/fr-FR';
import notesKo from '@univerjs/preset-sheets-note/locales/ko-KR';
import notesRu from '@univerjs/preset-sheets-note/locales/ru-RU';
import { UniverSheetsSortPreset } from '@univerjs/preset-sheets-sort';
import sortEn from '@univerjs/preset-sheets-sort/locales/en-US';
import sortFr from '@univerjs/preset-sheets-sort/locales/fr-FR';
import sortKo from '@univerjs/preset-sheets-sort/locales/ko-KR';
import sortRu from '@univerjs/preset-sheets-sort/locales/ru-RU';
import { createUniver, LocaleType, mergeLocales } from '@univerjs/presets';
import type { Language } from '../../../../engine/text/language';
import { HIDDEN_MENUS } from './unstorable';
import '@univerjs/preset-sheets-core/lib/index.css';
import '@univerjs/preset-sheets-data-validation/lib/index.css';
import '@univerjs/preset-sheets-note/lib/index.css';
import '@univerjs/preset-sheets-sort/lib/index.css';

const LOCALES = {
  en: [LocaleType.EN_US, coreEn, rulesEn, notesEn, sortEn],
  ru: [LocaleType.RU_RU, coreRu, rulesRu, notesRu, sortRu],
  ko: [LocaleType.KO_KR, coreKo, rulesKo, notesKo, sortKo],
  fr: [LocaleType.FR_FR, coreFr, rulesFr, notesFr, sortFr],
} as const;

export function startUniver(container: HTMLElement, language: Language) {
  const [locale, ...texts] = LOCALES[language];
  const { univer, univerAPI } = createUniver({
    locale,
    locales: { [locale]: mergeLocales(...texts) },
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: 'simple',
        menu: HIDDEN_MENUS,
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false }),
      UniverSheetsNotePreset(),
      UniverSheetsSortPreset(),
    ],
  });
  return { api: univerAPI, injector: univer.__getInjector() };
}

export type Univer = ReturnType<typeof startUniver>;
export type Book = ReturnType<Univer['api']['createWorkbook']>;
