import { words } from '../../engine';

export const rollWords = {
  'civilization/battle': words('Battle'),
  'civilization/damage': words('Damage'),
  'civilization/events': words('World event'),
  'civilization/map': words('Map seed'),
  'civilization/revolution': words('Revolution'),
  event: words('event'),
  nation: words('nation'),
};
