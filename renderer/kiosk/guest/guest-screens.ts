/** What a guest has before them. */
export type GuestScreen = 'table' | 'welcome' | 'intro' | 'rules' | 'score' | 'ending';

/** The others are dialogs over the felt. */
export const hidesTable = (screen: GuestScreen): boolean => ['welcome', 'intro', 'ending'].includes(screen);
