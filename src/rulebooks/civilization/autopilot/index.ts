import type { Intent, View, Whim } from '../../../engine';
import { lands } from '../land/lands';
import { planDiplomacy } from './diplomacy';
import { planMarches } from './marches';
import { planSpending } from './spending';

/** Settles while there is free land, trades with whoever it can, and fights once it is hemmed in. */
export function autopilot(view: View, whim: Whim): Intent[] {
  if (view.own(lands).length === 0) return [];
  const { orders, enemies, frontier } = planDiplomacy(view, whim);
  return [...orders, ...planMarches(view, enemies), ...planSpending(view, whim, frontier, enemies)];
}
