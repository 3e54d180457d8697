import type { Campaign } from './campaign';

/** As much of a campaign as the rules need. It may be the present one, a stored one or a forecast. */
export type Game = Pick<Campaign, 'position' | 'rulebooks'>;
