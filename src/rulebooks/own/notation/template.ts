/** A message with `{expressions}` in it. */
import { figure, joined, phrase, say, sum, words, type Exact, type Text } from '../../../engine';
import type { FigureStyle } from '../../../engine';
import { watching, type Context, type Read } from './check/context';
import { bindNumber } from './check/types';
import { checkEach, refuse, type Span } from './problems';
import { isMoreSecret, type SeenBy } from './scope';
import { parseTemplate, type Blank } from './syntax/template';
import { show, type Run } from './values';

const toEveryone = words('This message goes to everyone.');
const toOwner = words('This message goes to a player.');
const gmOnly = phrase('Only the GM may see “{name}”.');
const ownerOnly = phrase('Only its owner may see “{name}”.');
const othersRow = phrase('Only its owner may see “{name}”, and this row could be another side’s.');
const remedy = words('Leave it out, or change Seen by.');

export function bindTemplate(span: Span, context: Context, audience: SeenBy): (run: Run) => Text {
  const parts = checkEach(parseTemplate(context.source, span), (part) => {
    if (typeof part === 'string') return () => part;
    const { result, reads } = watching(context, () => bindBlank(part, context));
    const secret = reads.find(({ seenBy }) => isMoreSecret(seenBy, audience));
    if (secret) {
      refuse(secret.span, audience === 'owner' ? toOwner : toEveryone, whoMaySee(secret), remedy);
    }
    return result;
  });
  return (run) =>
    joined(
      parts.map((part) => part(run)),
      '',
    );
}

function whoMaySee({ name, seenBy, of }: Read): Text {
  if (seenBy === 'owner') return ownerOnly({ name });
  return of?.column.seenBy === 'owner' ? othersRow({ name }) : gmOnly({ name });
}

/** The GM's words around a blank stay in the GM's language, so their grammar does too. */
function bindBlank({ node, style }: Blank, context: Context): (run: Run) => Text | string {
  if (/^:[+%]/.test(style)) {
    const number = bindNumber(node, context);
    const isPercent = number.type.is === 'number' && number.type.percent;
    const form = (style === ':+' && isPercent ? '+%' : style.slice(1)) as FigureStyle;
    return (run) => {
      const value = number.run(run);
      return (language) => figure(value, language, form);
    };
  }
  if (style.startsWith('|')) {
    const count = bindNumber(node, context);
    // Only Russian has three forms, and Korean has no use for any.
    const language = style.split('|').length > 3 ? 'ru' : undefined;
    return (run) => {
      const own = run.game.language === 'fr' ? 'fr' : 'en';
      return say(inStyle(style, count.run(run)), language ?? own);
    };
  }
  const bound = context.bind(node, context);
  return (run) => {
    const text = show(bound.run(run), bound.type, run.game);
    return style ? say(inStyle(style, text), 'ko') : text;
  };
}

function inStyle(style: string, value: Exact | Text): Text {
  return sum(`{value${style}}` as '{value}', { value });
}
