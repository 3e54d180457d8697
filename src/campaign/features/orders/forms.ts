import { formsOf, type Blank } from '../../../engine/orders/forms';
import { worldOf } from '../../../engine/world';
import type { FormField, OrderForm } from '../../protocol';
import type { Campaign } from '../../storage/campaign';
import { senderOf } from './sender';

export function orderForms(campaign: Campaign, from: string): OrderForm[] {
  const { position, rulebooks, language } = campaign;
  const world = worldOf(position, rulebooks);
  const { sides, isGm, name } = senderOf(campaign, from);
  return sides.flatMap((side) =>
    formsOf(world, side, language).map(({ order, parts }) => ({
      side: isGm ? name : side,
      verb: order.verb[language],
      help: order.help[language],
      example: order.example[language],
      parts: parts.map((part) => (typeof part === 'string' ? part : fieldOf(part))),
    })),
  );
}

function fieldOf(blank: Blank): FormField {
  return { ...blank, choices: blank.choices.map((words) => ({ label: words, words })) };
}
