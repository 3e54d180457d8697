import { gifts, words } from '../../engine';
import { patrons } from './tables';

export const giving = gifts({
  rule: 'diaspora/give',
  sides: patrons,
  stocks: { money: patrons.columns.money.header },
  example: words('give 5000 to Iron Bank'),
});
