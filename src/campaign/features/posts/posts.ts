/** What the GM posts: the public text, each player's private message, and the reminder. */
import { maySee, type Viewer } from '../../../engine/audience';
import { groupBy } from '../../../engine/collections';
import { players } from '../../../engine/common/players';
import { randomOf } from '../../../engine/dice/random';
import { OrderReader } from '../../../engine/orders/reading';
import { done, sources } from '../../../engine/orders/texts';
import { joined, say, type Language, type Text } from '../../../engine/text/language';
import { publicViewOf } from '../../../engine/view';
import { worldOf, type World } from '../../../engine/world';
import { deadlineOf } from '../../actions/clock/in-words';
import { reportSectionsOf } from '../../actions/log-text';
import { awaitsOpening, fightsWait } from '../../actions/open-turn';
import { isCaretaker } from '../../actions/roster/seats';
import type { PostFormat } from '../../markup';
import type { Posts, PostStyle } from '../../protocol';
import { Refusal } from '../../refusal';
import { demandStarted, type Campaign } from '../../storage/campaign';
import type { HistoryEntry } from '../../storage/history/entry';
import { isOfDice, type LoggedEvent, type LoggedRoll } from '../../storage/history/log';
import { throwawayDice } from '../../storage/secret';
import { Register } from '../../storage/sharing/register';
import { statusOf } from '../orders/status';
import { entriesOnShow } from '../views/entries';
import { campaignToSend } from '../views/sending';
import { publicOf, Sight, type SeenLog } from '../views/sight';
import { exampleOrders } from './examples';
import { partsOf, SHORTEST_LIMIT, type PostSection } from './split';
import { sectionsOf, standingsOf, statusSheetOf } from './summaries';
import * as texts from './texts';

const MOST_ROLLS = 60;
const MOST_WORKED_OUT = 6;

/** The game as it stands, and the story since the last turn began. */
interface Story {
  readonly campaign: Campaign;
  readonly world: World;
  readonly entries: readonly HistoryEntry[];
}

export function demandUsable(style: PostStyle): void {
  if ((style.limit ?? Infinity) < SHORTEST_LIMIT) {
    throw new Refusal(texts.limitTooLow({ least: SHORTEST_LIMIT }), [], 'request');
  }
}

export function posts(found: Campaign, style: PostStyle): Posts {
  demandUsable(style);
  const campaign = campaignToSend(found);
  const world = worldOf(campaign.position, campaign.rulebooks);
  const story = { campaign, world, entries: entriesOnShow(campaign) };
  const reader = new OrderReader(world);
  return {
    turn: world.turn - 1,
    public: partsOf(publicPost(story, reader), style),
    players: world
      .rows(players)
      .filter((row) => !isCaretaker(row) && row.sides.length > 0)
      .map(({ player, sides, language }) => ({
        name: player,
        parts: partsOf(
          message(story, reader, { player, sides }, language ?? world.language),
          style,
        ),
      })),
  };
}

export function reminder(campaign: Campaign, format: PostFormat): string {
  demandStarted(campaign);
  const { language, position } = campaign;
  const silent = statusOf(campaign).players.filter(({ answer }) => answer === 'silent');
  const waiting = texts.waitingFor({ players: joined(silent.map(({ name }) => name)) });
  const sections =
    silent.length > 0
      ? [{ lines: [say(waiting, language)] }, callForOrders(campaign, language)]
      : [{ lines: [say(texts.allAnswered(position), language)] }];
  return partsOf(sections, { format }).join('');
}

function publicPost(story: Story, reader: OrderReader): PostSection[] {
  const { campaign, world } = story;
  const { language } = world;
  const viewer = publicOf(world);
  const log = seenBy(viewer, story);
  const view = publicViewOf(world);
  const isPlayed = ({ turn }: LoggedRoll) => turn < world.turn;
  const { hasBoard } = new Register(campaign.platform).state;
  const linesOf = (rolls: readonly LoggedRoll[]) => rollLines(rolls, language, hasBoard);
  // These come from the next seed, and would fail a player's check against the one just revealed.
  const early = linesOf(log.rolls.filter((roll) => !isPlayed(roll)));
  const dice = [
    ...linesOf(log.rolls.filter(isPlayed)),
    ...log.events.filter(isOfDice).map(({ text }) => text[language]),
    ...(early.length > 0 ? [say(texts.earlyRolls(world), language), ...early] : []),
  ];
  const cast = world.rows(players).filter(({ sides }) => sides.length > 0 && world.turn === 1);
  const news = log.events.filter((event) => !isOfDice(event));
  return [
    titleOf(story, language),
    ...listed(
      texts.whoPlays,
      cast.map(({ player, sides }) => `${player} — ${sides.join(', ')}`),
      language,
    ),
    ...told(story, news, language, true),
    ...world.rulebooks
      .flatMap((rulebook) => standingsOf(rulebook, view))
      .flatMap((summary) => sectionsOf(summary, language)),
    ...holdingsOf(sidesInPlay(world, viewer), reader, language),
    callForOrders(campaign, language),
    ...listed(texts.dice, dice, language),
  ];
}

function message(
  story: Story,
  reader: OrderReader,
  viewer: Viewer,
  language: Language,
): PostSection[] {
  const { campaign, world } = story;
  const luck = throwawayDice(campaign.platform)(world.turn);
  const sides = sidesInPlay(world, viewer);
  const examples = sides.map(({ side }): PostSection => ({
    heading: say(texts.examples({ side }), language),
    kind: 'code',
    lines: exampleOrders(reader, side, randomOf(luck, side), language),
  }));
  return [
    titleOf(story, language, viewer.player),
    ...told(story, newsFor(viewer, seenBy(viewer, story)), language, false),
    ...holdingsOf(sides, reader, language),
    ...(sides.length > 0 ? [callForOrders(campaign, language)] : []),
    ...examples,
  ];
}

function seenBy(viewer: Viewer, { campaign, world, entries }: Story): SeenLog {
  return new Sight(viewer, world, campaign).log(entries, campaign.position.tables);
}

function sidesInPlay(world: World, { sides }: Viewer) {
  return sides.flatMap((side) => {
    const rulebook = world.rulebookOf(side);
    return rulebook && !rulebook.rules.outOfPlay?.(world, side) ? [{ side, rulebook }] : [];
  });
}

function holdingsOf(
  sides: ReturnType<typeof sidesInPlay>,
  reader: OrderReader,
  language: Language,
): PostSection[] {
  return sides.flatMap(({ side, rulebook }) =>
    statusSheetOf(rulebook, reader.view(side))
      .map((summary, index) =>
        index > 0 ? summary : { ...summary, title: texts.holdings({ side }) },
      )
      .flatMap((summary) => sectionsOf(summary, language)),
  );
}

/** What is theirs alone, and public news that names them. A long plan is told by its one order. */
function newsFor(viewer: Viewer, { events, orders }: SeenLog): LoggedEvent[] {
  const workedOut = orders.filter(
    ({ source, state, audience }) =>
      source === 'expanded' && state === 'done' && maySee(viewer, audience),
  );
  const untold = new Set(
    (workedOut.length > MOST_WORKED_OUT ? workedOut : []).map(
      ({ understood: line, outcome = '' }) =>
        say(done({ line, note: sources.expanded, outcome }), 'en'),
    ),
  );
  return events.filter(({ audience, text }) =>
    audience === 'public'
      ? viewer.sides.some((side) => text.en.includes(side))
      : maySee(viewer, audience) && !untold.has(text.en),
  );
}

function titleOf({ campaign, world }: Story, language: Language, player = ''): PostSection {
  const when = world.turn > 1 ? texts.turnTitle({ turn: world.turn - 1 }) : texts.startTitle;
  const parts = [campaign.settings.name, say(when, language), player];
  return { heading: parts.filter(Boolean).join(' · '), lines: [] };
}

/** The turn that was played, then what is already known of the next. */
function told(
  { campaign, world }: Story,
  events: readonly LoggedEvent[],
  language: Language,
  marked: boolean,
): PostSection[] {
  const past = reportSectionsOf(
    campaign,
    events.filter(({ turn }) => turn < world.turn),
    language,
    marked,
  );
  const coming = reportSectionsOf(
    campaign,
    events.filter(({ turn }) => turn >= world.turn),
    language,
    marked,
  );
  return [
    ...past.map(({ heading, lines }): PostSection => ({
      heading: world.rulebooks.length > 1 ? heading : '',
      kind: 'list',
      lines,
    })),
    ...listed(
      texts.comingTurn(world),
      coming.flatMap(({ lines }) => lines),
      language,
    ),
  ];
}

function listed(heading: Text, lines: readonly string[], language: Language): PostSection[] {
  return lines.length > 0 ? [{ heading: say(heading, language), kind: 'list', lines }] : [];
}

/** A line for each rule. Labels are left as they are, since the dice are checked by them. */
function rollLines(rolls: readonly LoggedRoll[], language: Language, hasBoard: boolean): string[] {
  const open = rolls.filter(({ audience }) => audience === 'public');
  const shown = ({ label, rule, dice, total, fromTable }: LoggedRoll) =>
    `${label.slice(rule.length).trim()} ${dice} = ${total}${fromTable ? ` (${texts.byHand[language]})` : ''}`;
  const lines = [...groupBy(open.slice(0, MOST_ROLLS), ({ rule }) => rule)].map(
    ([rule, ofRule]) => `${rule}: ${ofRule.map(shown).join('; ')}`,
  );
  const n = open.length - MOST_ROLLS;
  const more = hasBoard ? texts.moreOnTheBoard : texts.moreRolls;
  return n > 0 ? [...lines, say(more({ n }), language)] : lines;
}

export function callForOrders(campaign: Campaign, language: Language): PostSection {
  const { turn } = campaign.position;
  if (awaitsOpening(campaign)) {
    const next = fightsWait(worldOf(campaign.position, campaign.rulebooks))
      ? texts.fightsFirst
      : texts.opensNext;
    return { lines: [say(next({ turn }), language)] };
  }
  const deadline = deadlineOf(campaign, language);
  const text = deadline ? texts.ordersDue({ turn, deadline }) : texts.ordersWanted({ turn });
  return { lines: [say(text, language)] };
}
