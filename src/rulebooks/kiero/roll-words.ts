import { words } from '../../engine';
import { resourceNames } from './tables/resources';

export const rollWords = {
  'kiero/quality': words('Quality', 'Качество', '품질', 'Qualité'),
  'kiero/stewardship': words('Stewardship', 'Управление', '관리', 'Intendance'),
  'kiero/survey': words('Survey', 'Разведка', '조사', 'Prospection'),
  ...resourceNames,
};
