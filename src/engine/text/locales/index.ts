import type { Language } from '../language';
import { en } from './en';
import { fr } from './fr';
import { ko } from './ko';
import type { Locale } from './locale';
import { ru } from './ru';

export const LOCALES: Readonly<Record<Language, Locale>> = { en, ru, ko, fr };
