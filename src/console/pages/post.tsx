import { useId, useState } from 'preact/hooks';
import type { Posts, PostStyle } from '../../campaign/protocol';
import { useQuery } from '../hooks';
import { Button } from '../parts/controls';
import { Copyable } from '../parts/copy';
import { Loaded } from '../parts/feedback';
import { FormatField, useStyle } from '../parts/post-style';
import { t } from '../speech';
import * as common from '../texts/common';
import * as texts from '../texts/views';

const DISCORD: PostStyle = { format: 'markdown', limit: 2000 };

export function Post() {
  const [style, setStyle] = useStyle();
  const query = useQuery('posts', style);
  // The style follows only once the typing is over.
  const [limit, setLimit] = useState(String(style.limit ?? ''));
  const id = useId();
  return (
    <>
      <div class="row fields">
        <FormatField style={style} onChange={setStyle} />
        <div class="field">
          <label for={id}>{t(texts.limit)}</label>
          <input
            id={id}
            type="number"
            min={1}
            placeholder={t(texts.noLimit)}
            value={limit}
            onInput={({ currentTarget }) => {
              setLimit(currentTarget.value);
            }}
            onChange={({ currentTarget }) => {
              setStyle({ ...style, limit: currentTarget.valueAsNumber || undefined });
            }}
          />
        </div>
        <Button
          onClick={() => {
            setStyle(DISCORD);
            setLimit(String(DISCORD.limit));
          }}
        >
          {t(texts.discord)}
        </Button>
      </div>
      <Loaded query={query}>{(posts) => <Messages posts={posts} />}</Loaded>
    </>
  );
}

function Messages({ posts }: { posts: Posts }) {
  const [copied, setCopied] = useState<readonly string[]>([]);
  const [shown, setShown] = useState(0);
  const everyone = { name: t(texts.publicPost), parts: posts.public };
  const messages = [everyone, ...posts.players];
  const { name, parts } = messages[shown] ?? everyone;
  const isCopied = (message: number, part: number) => copied.includes(`${message} ${part}`);
  return (
    <div class="columns aside">
      <nav class="scroller" aria-label={t(texts.messages)}>
        {messages.map((message, at) => {
          const done = message.parts.filter((_, part) => isCopied(at, part)).length;
          const all = message.parts.length;
          return (
            <button
              type="button"
              aria-current={at === shown}
              onClick={() => {
                setShown(at);
              }}
            >
              <span class="grow">{message.name}</span>
              {done === all ? (
                <span class="chip good">{t(common.copied)}</span>
              ) : (
                all > 1 && <small>{`${done}/${all}`}</small>
              )}
            </button>
          );
        })}
      </nav>
      <div class="stack scroller" key={shown}>
        {shown > 0 && <p class="notice warn">{t(texts.privateTo({ name }))}</p>}
        {parts.map((text, at) => (
          <Copyable
            label={parts.length > 1 ? t(texts.part({ name, n: at + 1, all: parts.length })) : name}
            text={text}
            rows={parts.length > 1 ? 10 : 26}
            copied={isCopied(shown, at)}
            onCopied={() => {
              setCopied((before) => [...before, `${shown} ${at}`]);
            }}
          />
        ))}
      </div>
    </div>
  );
}

export function Remind() {
  const [style, setStyle] = useStyle();
  const query = useQuery('reminder', { format: style.format });
  return (
    <>
      <FormatField style={style} onChange={setStyle} />
      <Loaded query={query}>
        {({ text }) => <Copyable label={t(texts.reminder)} text={text} rows={10} />}
      </Loaded>
    </>
  );
}
