/** Orders that name a creature, an item or a trait for the first time. None does so by accident. */
import { amended, doubts, fold, hasGroup, idiom } from '../../../engine';
import { namesIn, phrase, spellings, thingOf, words } from '../../../engine';
import type { Clause, Draft, Idiom, Mark, NamedThing, Order, Term, View } from '../../../engine';
import { create } from '../creatures/create';
import { craft, craftPlain } from '../creatures/items';
import { raise } from '../creatures/raise';
import { grant } from '../creatures/traits';
import { saysItem } from '../shared/slots';
import { traitPrices } from '../tables/content';
import { creatures, items } from '../tables/creatures';
import { CHAMPION_NAMES, ITEM_NAMES, KIND_NAMES } from '../tables/names';
import { STAT_IDS } from '../tables/stats';
import { isClean, isListed, newWords } from './new-words';

type Typed = Omit<Clause, 'marks' | 'language'>;
type Slots = Order['slots'];

const [KIND, ITEM, TRAIT] = ['kind of creature', 'kind of item', grant.slots.trait.family];

const creatureOrItem = phrase('“{name}” is a new name. Is it a creature or an item?');
const newName = words('It gives a new name. Check how that is spelt.');

export function namesToCoin(view: View): NamedThing[] {
  const listed = (type: string) => (term: Term) => ({
    type,
    value: term.en,
    spellings: spellings(term),
  });
  return [
    ...[...KIND_NAMES, ...CHAMPION_NAMES].map(listed(KIND)),
    ...Object.values(ITEM_NAMES).map(listed(ITEM)),
    ...namesIn(view.names(traitPrices), TRAIT),
  ];
}

const isAmong = (terms: readonly Term[], name: string) => terms.some(({ en }) => en === name);
const isQuoted = (name: string, { line }: Typed) =>
  new RegExp(`["«“„] ?${name.replace(/\W/g, '.')} ?["»”“]`).test(line);
const coined = ({ earlier }: Typed) =>
  earlier.flatMap(({ args: { name } }) => (typeof name === 'string' ? [name] : []));

/** Whether a name is none of the side's, nor given by one of its earlier orders. */
export function isStranger(name: string | null, typed: Typed): boolean {
  const own = [creatures, items].some(
    (table) => typed.view.names(table).named(name ?? '').length > 0,
  );
  return name !== null && !own && !coined(typed).some((each) => isFormOf(name, each));
}

function isFormOf(typed: string, name: string): boolean {
  const stem = fold(name).replace(/(?<=...)[аяйьыиs]$/, '');
  return fold(typed).startsWith(stem) && typed.length - stem.length <= 3;
}

/** A creature that an earlier order creates is in no tab yet. */
export function withNewcomer<S extends Slots>(slot: keyof S & string) {
  return (draft: Draft<S>, clause: Clause): Draft<S>[] => {
    const [found] = coined(clause).flatMap((name) =>
      clause.marks.filter(({ text }) => isFormOf(text, name)).map((mark) => ({ name, mark })),
    );
    if (!found || draft.items[0]?.[slot] !== null) return [draft];
    return [amended(draft, { [slot]: found.name } as never, { marks: [found.mark], gain: 2 })];
  };
}

/** `create 20 Dire wolves vitality 14` is the documented syntax, whose names stand as they are. */
const countIn = (count: number | null, { line }: Typed) =>
  /^(create|craft|créer|fabriquer) /i.test(line) ? null : count;

function knownName({ marks }: Clause, used: ReadonlySet<Mark>, ...types: string[]) {
  const found = types.flatMap((type) =>
    marks.flatMap((mark) => {
      const thing = thingOf(mark, type);
      return thing && !thing.inPart && !used.has(mark)
        ? [{ mark, name: thing.value as string }]
        : [];
    }),
  );
  return found.find(({ mark }) => !mark.misspelt) ?? found[0];
}

const typoIn = ({ mark, name }: { mark: Mark; name: string }) =>
  mark.misspelt && doubts.misspelt({ typed: mark.text, meant: name });

export const counted = ({ figure, inBrackets }: Mark) =>
  figure?.kind === 'times' && !inBrackets ? 'count' : undefined;

/** In “a new trait for my golems”, the golems are there already. */
const isReceiver = ({ relations }: Mark) => relations.has('for') || relations.has('to');

const creating = idiom(create, {
  coins: true,
  pin: counted,
  implied: ({ count, name }, { marks }) =>
    name !== null &&
    marks.some(
      ({ figure, groups }) =>
        (count !== null && (figure?.sign === '+' || groups.has('more'))) || groups.has('making'),
    ),
  mistrusts(args, typed) {
    const { name } = args;
    if (isQuoted(name, typed) || isAmong([...KIND_NAMES, ...CHAMPION_NAMES], name)) return false;
    if (typed.view.names(creatures).named(name).length > 0) return false;
    const isAlive = args.champion !== null || STAT_IDS.some((stat) => args[stat] !== null);
    return (
      !isAlive ||
      !isClean(name, countIn(args.count, typed)) ||
      isListed(name.split(' ')[0] ?? '', 'unnamed')
    );
  },
  revise(draft, clause) {
    const [item] = draft.items;
    if (!item || draft.items.length > 1) return [];
    const isAlive =
      item.champion !== null ||
      STAT_IDS.some((stat) => item[stat] !== null) ||
      hasGroup(clause, 'alive');
    const cues = clause.marks.flatMap((mark) =>
      mark.cues.filter(({ verb }) => verb === create.verb.en),
    );
    const isCounted = item.count !== null || hasGroup(clause, 'article');
    const isMade = cues.some(({ strength }) => strength === 'strong');
    const isMaking = isMade || hasGroup(clause, 'making');
    if (!isCounted && !isAlive && !isMaking) return [];
    // “Raise Grom's magic by 1” makes no new Grom, even if the old one is another island's.
    const isRaising = clause.marks.some((mark) =>
      mark.cues.some(({ verb }) => verb === raise.verb.en),
    );
    if (isRaising && !isMaking && item.count === null && item.champion === null) return [];
    const known = knownName(clause, draft.used, creatures.id, KIND);
    if (!isMade && (hasGroup(clause, 'trait') || (known && isReceiver(known.mark)))) return [];
    const fresh = newWords(draft, clause);
    const isNamed =
      fresh &&
      (hasGroup(clause, 'called') || fresh.marks.some(({ inQuotes }) => inQuotes)) &&
      !fresh.marks.some((mark) => mark === known?.mark);
    const isItem = fresh?.marks.some(({ groups }) => groups.has('item')) ?? false;
    if (known && !isNamed && !isItem && !(item.champion && known.mark.misspelt)) {
      const isBare = !isMade && !isCounted && !isAlive;
      const doubt = isReceiver(known.mark) || isBare ? doubts.severalMeanings : typoIn(known);
      return [amended(draft, { name: known.name }, { marks: [known.mark], gain: 2, doubt })];
    }
    // A name with no verb of its own is part of the order before it.
    if (
      !fresh ||
      !clause.marks.some(
        ({ cues, figure, groups }) =>
          cues.length > 0 || groups.has('making') || figure?.sign === '+',
      )
    )
      return [draft];
    const isSure = isAlive || fresh.marks.some(({ groups }) => groups.has('creature'));
    const doubt = isSure ? (fresh.isCertain ? undefined : newName) : creatureOrItem(fresh);
    return [
      amended(draft, { name: fresh.name }, { marks: fresh.marks, gain: isItem ? 0 : 1.5, doubt }),
    ];
  },
});

/** “Make” and “create” serve for creatures and items alike. */
function withItem<S extends typeof craftPlain.slots>(draft: Draft<S>, clause: Clause): Draft<S>[] {
  const known = knownName(clause, draft.used, items.id, ITEM);
  const fresh = newWords(draft, clause);
  const named = (
    name: string,
    marks: readonly Mark[],
    gain: number,
    doubt: Draft['doubts'][number] | undefined,
  ) => [amended(draft, { name } as never, { marks, gain, doubt })];
  if (draft.items.length > 1) return [];
  if (known && !fresh?.marks.some(({ inQuotes }) => inQuotes))
    return named(known.name, [known.mark], 2.5, typoIn(known));
  if (!fresh) return [draft];
  const isItem = fresh.marks.some(({ groups }) => groups.has('item'));
  const isCrafted = hasGroup(clause, 'crafted') || 'boost' in draft.order.slots;
  if (!isCrafted) return named(fresh.name, fresh.marks, isItem ? 2.5 : 1.6, creatureOrItem(fresh));
  return named(fresh.name, fresh.marks, isItem ? 3 : 2, fresh.isCertain ? undefined : newName);
}

const isOwnItem = (name: string, typed: Typed) =>
  isQuoted(name, typed) ||
  isAmong(Object.values(ITEM_NAMES), name) ||
  typed.view.names(items).named(name).length > 0;

const granting = idiom(grant, {
  implied: ({ creature, trait }) => creature !== null && trait !== null,
  mistrusts({ creature, trait }, typed) {
    if (isStranger(creature, typed)) return true;
    const known = typed.view.names(traitPrices);
    if (isQuoted(trait, typed) || known.named(trait).length > 0) return false;
    const parts = trait.split(' ');
    return (
      !isClean(trait) ||
      known.nearest(trait) !== undefined ||
      (parts.length > 1 &&
        parts.some((part) => known.named(part).length > 0 || isListed(part, 'trait neutral')))
    );
  },
  revise: (unnamed, clause) =>
    withNewcomer<typeof grant.slots>('creature')(unnamed, clause).map((draft) => {
      const fresh = draft.items[0]?.trait === null ? newWords(draft, clause) : undefined;
      if (fresh?.marks.some(({ groups }) => groups.has('item'))) return draft;
      const isQuote = fresh?.marks.some(({ inQuotes }) => inQuotes);
      return fresh
        ? amended(
            draft,
            { trait: fresh.name },
            { marks: fresh.marks, doubt: isQuote ? undefined : newName },
          )
        : draft;
    }),
});

export const COINING: readonly Idiom[] = [
  creating,
  idiom(craft, {
    pin: counted,
    mistrusts: ({ name, count, maker }, typed) =>
      isStranger(maker, typed) ||
      (!isOwnItem(name, typed) && !isClean(name, countIn(count, typed))),
    guess: (slot, _, view) =>
      slot === 'maker'
        ? view.own(creatures).flatMap((row) => (row.champion ? [row.creature] : []))
        : [],
    revise: (draft, clause) =>
      draft.items[0]?.boost
        ? withNewcomer<typeof craft.slots>('maker')(draft, clause).flatMap((each) =>
            withItem(each, clause),
          )
        : [],
  }),
  idiom(craftPlain, {
    coins: true,
    pin: counted,
    mistrusts: ({ name }, typed) =>
      !isOwnItem(name, typed) && !(saysItem(typed.line) && isClean(name)),
    revise: withItem,
  }),
  granting,
];
