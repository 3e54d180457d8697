import { term } from '../text/language';

export const sideHeader = term('Side', 'Сторона', '진영', 'Camp');
export const turnHeader = term('Turn', 'Ход', '턴', 'Tour');
export const ruleHeader = term('Rule', 'Правило', '규칙', 'Règle');
export const orderHeader = term('Order', 'Приказ', '명령', 'Ordre');
export const effectHeader = term('Effect', 'Эффект', '효과', 'Effet');
