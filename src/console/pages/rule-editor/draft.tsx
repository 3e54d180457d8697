/** One rule or order: its fields with their problems, the names for the one in hand, and its trial. */
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DraftMistake, EditorContents, EditorField } from '../../../campaign/protocol';
import type { RuleDraft, UsableName } from '../../../campaign/protocol';
import { useQuery } from '../../hooks';
import { TextField } from '../../parts/controls';
import { Section } from '../../parts/display';
import { Feedback } from '../../parts/feedback';
import { t } from '../../speech';
import * as texts from '../../texts/own';
import { Trial } from './trial';

interface Caret {
  readonly field: string;
  readonly offset: number;
}

interface Props {
  readonly contents: EditorContents;
  readonly draft: RuleDraft;
  /** While it is being saved, when more typing would be lost. */
  readonly locked: boolean;
  readonly onChange: (draft: RuleDraft) => void;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

export function DraftEditor({ contents, draft, locked, onChange }: Props) {
  const [caret, setCaret] = useState<Caret>();
  const [line, setLine] = useState('');
  const check = useQuery('checkRule', { context: contents.context, draft, caret });
  const form = useRef<HTMLDivElement>(null);
  const wantedCaret = useRef<Caret | undefined>(undefined);
  const isBlank = Object.values(draft.cells).every((text) => !text.trim());
  const mistakes = isBlank ? [] : (check.result?.mistakes ?? []);
  const type = (field: string, text: string) => {
    onChange({ ...draft, cells: { ...draft.cells, [field]: text } });
  };

  // The caret can be put after a name only once the field holds it.
  useLayoutEffect(() => {
    const { field, offset = 0 } = wantedCaret.current ?? {};
    const box = field && form.current?.querySelector<Box>(`[name="${field}"]`);
    wantedCaret.current = undefined;
    if (!box) return;
    box.setSelectionRange(offset, offset);
    box.focus();
  });
  const insert = (name: string) => {
    if (!caret || locked) return;
    const text = draft.cells[caret.field] ?? '';
    const before = withName(text.slice(0, caret.offset), name);
    wantedCaret.current = { field: caret.field, offset: before.length };
    setCaret(wantedCaret.current);
    type(caret.field, before + text.slice(caret.offset));
  };

  return (
    <div class="columns rule-editor">
      <div class="stack" ref={form}>
        {contents[draft.of].fields.map((field) => (
          <Field
            field={field}
            text={draft.cells[field.id] ?? ''}
            locked={locked}
            mistakes={mistakes.filter((each) => each.field === field.id)}
            stale={check.busy}
            onType={(text) => {
              type(field.id, text);
            }}
            onCaret={(offset) => {
              setCaret({ field: field.id, offset });
            }}
          />
        ))}
        <small>{contents[draft.of].fields.find(({ id }) => id === caret?.field)?.hint}</small>
      </div>
      <div class="stack scroller">
        {check.failure && <Feedback of={check} retry={check.reload} />}
        <Names names={check.result?.names ?? []} onPick={insert} />
        <Section title={t(texts.trial)}>
          {draft.of === 'orders' && (
            <TextField
              label={t(texts.tryAs)}
              hint={t(texts.tryAsHint)}
              value={line}
              onChange={setLine}
            />
          )}
          {isBlank || mistakes.length > 0 ? (
            <p class="quiet">{t(isBlank ? texts.writeFirst : texts.mendFirst)}</p>
          ) : (
            check.result && <Trial draft={draft} checking={check.busy} line={line} />
          )}
        </Section>
      </div>
    </div>
  );
}

/** A name completes whatever start of it has been typed, with or without its bracket. */
function withName(before: string, name: string): string {
  const starts = [name, name.replace(/^\[/, '')].map((each) => each.toLowerCase());
  const isStart = (at: number) =>
    !/[\p{L}\p{N}]/u.test(before.charAt(at - 1)) &&
    starts.some((each) => each.startsWith(before.slice(at).toLowerCase()));
  const from = Array.from({ length: before.length }, (_, at) => at).find(isStart);
  if (from !== undefined) return before.slice(0, from) + name;
  return /[\p{L}\p{N}\]]$/u.test(before) ? `${before} ${name}` : before + name;
}

function Field(props: {
  readonly field: EditorField;
  readonly text: string;
  readonly locked: boolean;
  readonly mistakes: readonly DraftMistake[];
  /** The mistakes are those of an earlier text. */
  readonly stale: boolean;
  readonly onType: (text: string) => void;
  readonly onCaret: (offset: number) => void;
}) {
  const { field, text, mistakes, stale } = props;
  const id = useId();
  const follow = ({ currentTarget }: { currentTarget: Box }) => {
    props.onCaret(currentTarget.selectionStart ?? 0);
  };
  const box = {
    id,
    name: field.id,
    class: 'typed',
    value: text,
    readOnly: props.locked,
    spellcheck: false,
    'aria-invalid': mistakes.length > 0,
    'aria-describedby': `${id}-mistakes`,
    onInput: (event: { currentTarget: Box }) => {
      props.onType(event.currentTarget.value);
      follow(event);
    },
    onFocus: follow,
    onClick: follow,
    onKeyUp: follow,
  };
  return (
    <div class="definition">
      <label for={id}>{field.label}</label>
      <div>
        {field.suggestions ? (
          <>
            <input type="text" autocomplete="off" list={`${id}-list`} {...box} />
            <datalist id={`${id}-list`}>
              {field.suggestions.map((value) => (
                <option value={value} />
              ))}
            </datalist>
          </>
        ) : (
          <textarea rows={text.split('\n').length} {...box} />
        )}
        <div id={`${id}-mistakes`} class={stale ? 'stale' : undefined} aria-live="polite">
          {mistakes.map((mistake) => (
            <p class="mistake bad">
              {mistake.span && !stale && <Excerpt text={text} span={mistake.span} />}
              {mistake.text}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}

const CONTEXT = 16;

function Excerpt({
  text,
  span: { from, to },
}: {
  text: string;
  span: NonNullable<DraftMistake['span']>;
}) {
  return (
    <code class="block">
      {from > CONTEXT && '…'}
      {text.slice(Math.max(0, from - CONTEXT), from)}
      <mark>{text.slice(from, to) || '\u00a0'}</mark>
      {text.slice(to, to + CONTEXT)}
      {to + CONTEXT < text.length && '…'}
    </code>
  );
}

function Names({
  names,
  onPick,
}: {
  names: readonly UsableName[];
  onPick: (name: string) => void;
}) {
  return (
    <Section title={t(texts.names)}>
      <div class="names">
        {names.length === 0 && <p class="quiet">{t(texts.noNames)}</p>}
        {names.map(({ insert, kind, about }) => (
          <button
            type="button"
            class={`typed ${kind}`}
            title={about}
            onClick={() => {
              onPick(insert);
            }}
          >
            {insert}
          </button>
        ))}
      </div>
    </Section>
  );
}
