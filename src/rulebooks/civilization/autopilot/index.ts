import type { Intent, Random, View } from '../../../engine';
import { lands } from '../tables/lands';
import { planDiplomacy } from './diplomacy';
import { planMarches } from './marches';
import { planSpending } from './spending';

/** Settles while there is free land, trades with whoever it can, and fights once it is hemmed in. */
export function autopilot(view: View, random: Random): Intent[] {
  if (view.own(lands).length === 0) return [];
  const { orders, enemies, frontier } = planDiplomacy(view, random);
  return [
    ...orders,
    ...planMarches(view, enemies),
    ...planSpending(view, random, frontier, enemies),
  ];
}
