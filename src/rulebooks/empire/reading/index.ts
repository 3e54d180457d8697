/** How factions put their orders. */
import en from '../../../../locales/en/vocabulary/empire.json';
import fr from '../../../../locales/fr/vocabulary/empire.json';
import ko from '../../../../locales/ko/vocabulary/empire.json';
import ru from '../../../../locales/ru/vocabulary/empire.json';
import type { Reading } from '../../../engine';
import { giving } from '../diplomacy/gifts';
import { ABROAD } from './abroad';
import { AT_HOME, thingsAtHome } from './at-home';
import { AT_SEA } from './at-sea';
import { AT_WAR } from './at-war';
import { IN_BATTLE } from './in-battle';

export const reading: Reading = {
  vocabulary: { en, ru, ko, fr },
  things: thingsAtHome,
  carried: ['army'],
  idioms: [...AT_HOME, ...ABROAD, ...AT_WAR, ...IN_BATTLE, ...AT_SEA, giving.idiom],
};
