import type { Intent } from '../../../engine';

export function plan(): Intent[] {
  return [];
}
