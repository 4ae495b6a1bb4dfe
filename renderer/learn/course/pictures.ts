import type { Card } from '@shared/game/cards';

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

type Picture = { groups: CardGroup[] } | Bars | 'rules';

/** One page of a lesson. */
export interface Idea {
  title: string;
  paragraphs: string[];
  picture?: Picture;
}

export interface QuizQuestion {
  text: string;
  cards?: Card[];
  answers: string[];
  /** The place of the right answer. */
  right: number;
  because: string;
}
