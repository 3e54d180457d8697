import type { Chapter } from '../chapter';

export const religion: Chapter = { rules: {} };
