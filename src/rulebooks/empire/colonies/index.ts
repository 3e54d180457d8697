import type { Chapter } from '../chapter';

export const colonies: Chapter = { rules: {} };
