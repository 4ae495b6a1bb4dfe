import type { Action } from '@shared/game/actions';
import type { Card } from '@shared/game/cards';
import type { Stack } from '@shared/game/lessons';
import type { Rules } from '@shared/game/rules';
import type { Material, Needs } from '@shared/ipc/course';

export interface CardGroup {
  cards: Card[];
  caption?: string;
}

export interface Column {
  label: string;
  value: number;
  /** The value, as it is printed. */
  text: string;
}

/** `signed` bars are gains and losses; the others are chances. */
export interface Bars {
  caption: string;
  columns: Column[];
  signed: boolean;
}

/** A page to read. */
export interface Idea {
  title: string;
  paragraphs: string[];
  picture: { groups: CardGroup[] } | Bars | 'rules';
}

/** One sentence about a round, as it stands after `actions`. Without them, nothing has been dealt. */
export interface Guided {
  line: string;
  stack: Stack;
  actions?: Action[];
  /** The button that it asks for. Without one, Next leads on. */
  press?: Action;
}

/** A hand played to its end, with the rule in sight. Where it is `free`, no choice is right or wrong. */
export interface Try {
  play: Stack;
  free?: boolean;
  counted?: boolean;
}

export interface Quiz {
  question: string;
  cards?: Card[];
  answers: string[];
  /** The place of the right answer. */
  right: number;
  because: string;
}

/** A lesson ends in a `check`, whose keys go to the question loop, or in a quiz if it teaches no decision. */
export type Step = Idea | Guided | Try | Quiz | { check: string[] };

export type Taught = Material & { rules: Rules };

/** It holds no strategy: main works out what it `needs` for the table. */
export interface Lesson {
  needs?(rules: Rules): Needs;
  steps(taught: Taught): Step[];
}
