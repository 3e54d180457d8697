import type { Chapter } from '../chapter';

export const characters: Chapter = { rules: {} };
