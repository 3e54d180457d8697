import type { Chapter } from '../chapter';

export const lottery: Chapter = { rules: {} };
