import { usageOf, type Order, type Slot } from '../../src/engine/orders/order';
import { FRAMES, type Frame } from '../../src/engine/orders/reading';
import { LANGUAGES, say } from '../../src/engine/text/language';
import { blocks, code, grid, inFourLanguages, nameOfLanguage, plain, section } from './markdown';

const FRAME_MEANINGS: Readonly<Record<Frame, string>> = {
  standing: 'With an order: it runs in every turn until it is cancelled.',
  proposed: 'With an order: it waits until the GM approves it.',
  cancel: 'With an order: ends that standing order. Alone: ends them all.',
  pass: 'Alone: the side does nothing, and does not count as silent.',
};

export function ordersSection(heading: string, orders: readonly Order[]): string {
  return section(heading, ...orders.map(order));
}

export function framesSection(): string {
  return section(
    '## Words for any order',
    grid(
      [...LANGUAGES.map(nameOfLanguage), 'Meaning'],
      (Object.keys(FRAMES) as Frame[]).map((frame) => [
        ...inFourLanguages(FRAMES[frame]).map(code),
        FRAME_MEANINGS[frame],
      ]),
    ),
  );
}

function order(declared: Order): string {
  const { verb, help, rule, example, slots } = declared;
  return blocks(
    `### ${plain(verb)}`,
    `${plain(help)} Rule: ${code(rule)}.`,
    grid(
      ['Language', 'Form', 'Example'],
      LANGUAGES.map((language) => [
        nameOfLanguage(language),
        code(say(usageOf(declared), language)),
        code(example[language]),
      ]),
    ),
    Object.values(slots).flatMap(namesFor).join('\n'),
    verb.also?.length ? `The verb may also be: ${plain(verb.also.join(', '))}.` : '',
  );
}

function namesFor({ label, field }: Slot): string[] {
  if (field.type !== 'name') return [];
  const names = field.of === 'side' ? 'a side' : `a name from the tab ${plain(field.of.name)}`;
  return [`- ${code(label.en)} is ${names}.`];
}
