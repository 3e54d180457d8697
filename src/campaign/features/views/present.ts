import { orders, typedLine } from '../../../engine/common/orders';
import { OrderReader } from '../../../engine/orders/reading';
import { worldOf, type World } from '../../../engine/world';
import { deadlineOf } from '../../actions/clock/in-words';
import { reportRow } from '../../actions/log-text';
import { demandSound, type Campaign } from '../../storage/campaign';
import { tableIn } from '../../storage/rulebooks';
import { campaignTable } from '../../storage/tables/campaign';
import { report } from '../../storage/tables/logs';
import { displayOf, ledgerDisplay, rollsDisplay, type Display } from './display';
import { entriesOnShow } from './entries';
import { campaignToSend } from './sending';
import { Sight, viewerNamed } from './sight';

/** With a mistake in its tabs, a campaign cannot be trusted to say whose a secret is. */
export function soundWorld(campaign: Campaign): World {
  demandSound(campaign);
  return worldOf(campaign.position, campaign.rulebooks);
}

/** The game as it stands, for a player, a side or `public`. A table with nothing for them is left out. */
export function viewAs(campaign: Campaign, name: string): Display[] {
  const { language, settings } = campaign;
  const { position, rulebooks } = campaignToSend(campaign);
  const world = worldOf(position, rulebooks);
  const sight = new Sight(viewerNamed(world, name), world, campaign);
  const log = sight.log(entriesOnShow(campaign), position.tables);
  const reader = new OrderReader(world);
  const waiting = world
    .rows(orders)
    .filter((row) => typedLine(row) && sight.sees(reader.read(row.from, typedLine(row)).audience));
  return [
    displayOf(tableIn(campaign, campaignTable), [
      { setting: 'name', value: settings.name ?? '' },
      { setting: 'turn', value: world.turn },
      { setting: 'deadline', value: deadlineOf(campaign) },
    ]),
    displayOf(
      report,
      log.events.map((event) => reportRow(event, language)),
    ),
    displayOf(orders, waiting),
    ...sight.tables(world),
    ledgerDisplay(log.ledger, language),
    rollsDisplay(log.rolls, language),
  ].filter(({ rows }) => rows.length > 0);
}
