import { term } from '../text/language';

export const sideHeader = term('Side');
export const turnHeader = term('Turn');
export const ruleHeader = term('Rule');
export const orderHeader = term('Order');
export const effectHeader = term('Effect');
