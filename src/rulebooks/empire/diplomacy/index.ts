import type { Chapter } from '../chapter';

export const diplomacy: Chapter = { rules: {} };
