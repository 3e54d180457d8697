/** Items by key, with both the groups and their members in the sequence given. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) fileUnder(groups, keyOf(item), item);
  return groups;
}

export function fileUnder<K, V>(groups: Map<K, V[]>, key: K, item: V): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The cached value for a key, made on first use. */
export function cached<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}

/** Enough for every name in a large campaign. */
const MOST_REMEMBERED = 50_000;

/** For a pure function that is asked about the same few texts over and over. */
export function remembering<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  // `Array.from` takes many times as long.
  const numbers: number[] = [];
  for (let index = 0; index <= last - first; index++) numbers.push(first + index);
  return numbers;
}

/** For counts and sizes. Amounts that may have fractions go through `total`, which is exact. */
export function addUp<T>(items: readonly T[], of: (item: T) => number): number {
  return items.reduce((sum, item) => sum + of(item), 0);
}
