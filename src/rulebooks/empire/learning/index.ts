import type { Chapter } from '../chapter';

export const learning: Chapter = { rules: {} };
