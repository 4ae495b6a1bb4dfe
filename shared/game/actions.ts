export const PLAY_ACTIONS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
export const INSURANCE_ACTIONS = ['insure', 'decline'] as const;
export const ACTIONS = [...PLAY_ACTIONS, ...INSURANCE_ACTIONS] as const;
export type Action = (typeof ACTIONS)[number];

/** The actions that put more chips on the felt. */
export const STAKING_ACTIONS: readonly Action[] = ['double', 'split', 'insure'];
