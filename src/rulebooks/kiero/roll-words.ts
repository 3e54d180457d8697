import { words } from '../../engine';
import { resourceNames } from './tables/resources';

export const rollWords = {
  'kiero/quality': words('Quality'),
  'kiero/stewardship': words('Stewardship'),
  'kiero/survey': words('Survey'),
  ...resourceNames,
};
