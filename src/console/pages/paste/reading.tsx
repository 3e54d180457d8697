/** A paste's lines by sender, with the questions that it raises. */
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { PastedLine, PasteReading } from '../../../campaign/protocol';
import { Checkbox, Radios, Select, type Choice } from '../../parts/controls';
import { Lines, Section } from '../../parts/display';
import { supportOf } from '../../parts/readings';
import { t } from '../../speech';
import * as texts from '../../texts/paste';
import { Line, type LineContext } from './line';
import type { PasteState } from './work';

interface Props {
  readonly reading: PasteReading;
  readonly context: LineContext;
  readonly senders: readonly Choice[];
  readonly change: (changes: Partial<PasteState>) => void;
}

export const isThread = ({ lines }: PasteReading) =>
  lines.some(({ author }) => author !== undefined);

export function Reading(props: Props) {
  const { reading, context } = props;
  const { lines, senders, warning, withdrawn } = reading;
  const named = (name: string) => lines.filter(({ from }) => from === name);
  const rest = lines.filter(({ from }) => !senders.some(({ name }) => name === from));
  return (
    <>
      {warning && <p class="notice warn">{warning}</p>}
      {reading.strangers.length + context.work.authors.length > 0 && <Strangers {...props} />}
      {withdrawn.length > 0 && (
        <div class="notice warn">
          <Lines lines={withdrawn} />
        </div>
      )}
      <Votes {...props} />
      {senders.map(({ name, existing }) => (
        <Section key={name} title={isThread(reading) ? name : ''}>
          {existing.length > 0 && <Earlier name={name} existing={existing} {...props} />}
          <LineList lines={named(name)} context={context} />
        </Section>
      ))}
      {rest.length > 0 && (
        <Section title={t(texts.others)}>
          <LineList lines={rest} context={context} />
        </Section>
      )}
    </>
  );
}

/** More skipped lines than this are folded away. */
const FEW = 3;

function LineList({ lines, context }: { lines: readonly PastedLine[]; context: LineContext }) {
  const skipped = lines.filter(
    ({ key, state }) => state === 'skipped' && !context.work.choices[key],
  );
  const folded = new Set(skipped.length > FEW ? skipped : []);
  const list = (some: readonly PastedLine[]) => (
    <ul class="reading">
      {some.map((line) => (
        <Line key={line.key} line={line} context={context} />
      ))}
    </ul>
  );
  return (
    <>
      {list(lines.filter((line) => !folded.has(line)))}
      {folded.size > 0 && (
        <Folded summary={t(texts.skippedLines({ n: folded.size }))}>{() => list(skipped)}</Folded>
      )}
    </>
  );
}

/** Drawn only once it is opened, since a page may have thousands of such lines. */
function Folded({ summary, children }: { summary: string; children: () => ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="quiet"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>{summary}</summary>
      {open && children()}
    </details>
  );
}

function Earlier({
  name,
  existing,
  reading,
  context,
  change,
}: Props & PasteReading['senders'][number]) {
  const { modes } = context.work;
  return (
    <div class="notice warn">
      <Radios
        label={t(texts.replaceOrAdd({ n: existing.length }))}
        value={
          modes.find((each) => each.name === name)?.mode ?? (isThread(reading) ? 'add' : undefined)
        }
        choices={[
          { value: 'replace', label: t(texts.replace) },
          { value: 'add', label: t(texts.add) },
        ]}
        onChange={(mode) => {
          change({ modes: [...modes.filter((each) => each.name !== name), { name, mode }] });
        }}
      />
      <details>
        <summary>{t(texts.earlier)}</summary>
        <Lines lines={existing} />
      </details>
    </div>
  );
}

/** No name has a line break, so these stand apart from every sender. */
const [UNANSWERED, NOBODY] = ['', '\n'];

function Strangers({ reading, context, senders, change }: Props) {
  const { authors } = context.work;
  const open = reading.strangers.filter(
    ({ author }) => !authors.some((each) => each.author === author),
  );
  const asked = [...authors, ...open].sort((a, b) => a.author.localeCompare(b.author));
  const choices = [
    { value: UNANSWERED, label: '' },
    { value: NOBODY, label: t(texts.notAPlayer) },
    ...senders,
  ];
  const answer = (names: readonly string[], value: string) => {
    const sender = value === NOBODY ? '' : value;
    const given = value === UNANSWERED ? [] : names.map((author) => ({ author, sender }));
    change({ authors: [...authors.filter(({ author }) => !names.includes(author)), ...given] });
  };
  return (
    <div class="notice ask">
      <div class="row fields">
        {asked.map(({ author, sender }) => (
          <Select
            key={author}
            label={t(texts.whoIs({ author }))}
            value={sender === '' ? NOBODY : (sender ?? UNANSWERED)}
            choices={choices}
            onChange={(value) => {
              answer([author], value);
            }}
          />
        ))}
        {open.length > FEW && (
          <Select
            label={t(texts.everyoneElse)}
            value={UNANSWERED}
            choices={choices}
            onChange={(value) => {
              answer(
                open.map(({ author }) => author),
                value,
              );
            }}
          />
        )}
      </div>
      <small>{t(texts.askedOnce)}</small>
    </div>
  );
}

function Votes({ reading: { votes }, context, change }: Props) {
  const { winners } = context.work;
  return (
    <>
      {[...new Set(votes.map(({ side }) => side))].map((side) => (
        <div key={side} class="card">
          <h2>{t(texts.votesFor({ side }))}</h2>
          {votes
            .filter((vote) => vote.side === side)
            .map(({ key, line, supporters }) => (
              <Checkbox
                key={key}
                label={line}
                note={supportOf(supporters)}
                value={winners.includes(key)}
                onChange={(wins) => {
                  change({
                    winners: wins ? [...winners, key] : winners.filter((each) => each !== key),
                  });
                }}
              />
            ))}
        </div>
      ))}
    </>
  );
}
