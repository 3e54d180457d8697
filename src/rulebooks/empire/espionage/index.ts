import type { Chapter } from '../chapter';

export const espionage: Chapter = { rules: {} };
