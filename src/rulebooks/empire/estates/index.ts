import type { Chapter } from '../chapter';

export const estates: Chapter = { rules: {} };
