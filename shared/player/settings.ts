import type { Order } from './history';
import type { Language } from '../messages/languages';
import { BUY_IN, type Hundredths } from '../game/money';
import { EUROPEAN, type Rules } from '../game/rules';

export const SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export const COACH_MODES = ['off', 'on-request', 'warn', 'always'] as const;
export const COUNT_MODES = ['off', 'shown', 'quiz'] as const;
export const FELTS = ['green', 'blue', 'claret'] as const;
export const CARD_BACKS = ['crimson', 'navy', 'onyx'] as const;

export const CUSTOM_TABLES = { most: 24, nameLength: 30 };

export interface NamedTable {
  name: string;
  rules: Rules;
}

export interface Settings {
  /** Null follows the system. */
  language: Language | null;
  speed: (typeof SPEEDS)[number];
  coach: (typeof COACH_MODES)[number];
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  fourColour: boolean;
  felt: (typeof FELTS)[number];
  cardBack: (typeof CARD_BACKS)[number];
  /** On every card, not only on small ones. */
  largeIndices: boolean;
  /** Whether the first launch's card has been dismissed. */
  welcomed: boolean;
  /** Whether Learn has asked which game the player wants to learn. */
  goalAsked: boolean;
  /** The table in view. Until one is picked, it is the table of the last deal. */
  table: Rules | null;
  /** The mix last made under Custom in the picker. */
  customRules: Rules | null;
  customTables: NamedTable[];
  /** At a table whose shoe lasts. */
  count: (typeof COUNT_MODES)[number];
  historyOrder: Order;
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  speed: 'normal',
  coach: 'on-request',
  volume: 0.7,
  muted: false,
  fourColour: false,
  felt: 'green',
  cardBack: 'crimson',
  largeIndices: false,
  welcomed: false,
  goalAsked: false,
  table: null,
  customRules: null,
  customTables: [],
  count: 'off',
  historyOrder: 'newest',
};

export const KIOSK_MODES = ['play', 'display'] as const;
export type KioskMode = (typeof KIOSK_MODES)[number];

export const KIOSK_SOUNDS = ['off', 'guests', 'always'] as const;

export const KIOSK_GAMES = ['free', 'challenge'] as const;

export interface KioskSettings {
  game: (typeof KIOSK_GAMES)[number];
  rules: Rules;
  credits: Hundredths;
  idleSeconds: number;
  sound: (typeof KIOSK_SOUNDS)[number];
  venue: string;
  /** The operator's own words, shown now and again in the demonstration. */
  line: string;
  /** Null follows the app's. */
  language: Language | null;
  /** Beside the kiosk's own. */
  offered: Language[];
  /** Whether the demonstration goes through the offered languages. */
  takeTurns: boolean;
  /** Null, or a screen that is not connected, means the main screen. */
  screen: number | null;
  atLogin: KioskMode | null;
}

export const DEFAULT_KIOSK_SETTINGS: KioskSettings = {
  game: 'free',
  rules: EUROPEAN,
  credits: BUY_IN,
  idleSeconds: 60,
  sound: 'guests',
  venue: '',
  line: '',
  language: null,
  offered: [],
  takeTurns: false,
  screen: null,
  atLogin: null,
};

export const VENUE_LENGTH = 40;
export const LINE_LENGTH = 120;
export const PIN_LENGTH = { min: 4, max: 8 };
