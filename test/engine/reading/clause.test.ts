import { join } from 'node:path';
import { sampleFilesIn } from '../../../scripts/bench/reading';
import { chunksOf } from '../../../src/engine/reading/chunks';
import { readClause, TOO_FAR_BEHIND } from '../../../src/engine/reading/clause';
import { isFinished } from '../../../src/engine/reading/complete';
import { KnownWords } from '../../../src/engine/reading/known';
import { LookUp } from '../../../src/engine/reading/look-up';
import { viewOf } from '../../../src/engine/view';
import { worldOf } from '../../../src/engine/world';
import { RULEBOOKS } from '../../../src/rulebooks';
import { demoPosition } from '../../conformance/campaigns';

const FILES = sampleFilesIn(join(__dirname, '../../lines/learnt'));

function nearTheBest(readings) {
  const finished = readings.filter(isFinished).sort((a, b) => b.score - a.score);
  return finished
    .filter(({ score }) => score > finished[0].score - TOO_FAR_BEHIND)
    .map(({ order, items, score }) => [order.verb.en, items, score]);
}

// An order that is read alone has no rival to fall behind, so none of its readings is left out.
test.each(RULEBOOKS)('in $id, no reading that comes near the best is left out', (rulebook) => {
  const world = worldOf(demoPosition([rulebook], 'en', 'reading'), [rulebook]);
  const view = viewOf(world, world.sides(rulebook)[0]);
  const lookUp = new LookUp(
    new KnownWords(world, view, rulebook),
    'en',
    rulebook.rules.reading.places,
  );
  const idioms = rulebook.rules.orders.map(
    (order) => rulebook.rules.reading.idioms.find((each) => each.order === order) ?? { order },
  );
  const { lines } = FILES.find((file) => file.world === `${rulebook.id}.en`);
  let above = [];
  for (const { typed: line } of lines) {
    const marks = chunksOf(lookUp.marksIn(line)).flatMap((chunk) => chunk.marks);
    const clause = { line, marks, view, language: 'en', earlier: [] };
    for (const heading of [[], above]) {
      const context = { verbs: [], heading, mentioned: heading, previous: [] };
      const alone = idioms.flatMap((idiom) => readClause([idiom], clause, context));
      expect(nearTheBest(readClause(idioms, clause, context))).toEqual(nearTheBest(alone));
    }
    above = marks;
  }
});
