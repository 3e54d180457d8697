import { term } from '../../../engine';

/** The factions of the demo. */
export const factionNames = [term('Anatolin', 'Анатолин', '아나톨린', 'Anatolin')];

/** The regions of the demo and of a new game. */
export const regionNames = [term('Highcastle', 'Высокий Замок', '높은성', 'Hautcastel')];
