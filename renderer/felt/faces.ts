import { type Card, DECK } from '@shared/cards';

const FILES = import.meta.glob<string>(
  '../../node_modules/@heruka_urgyen/react-playing-cards/src/images/{2,4}color-bf/?[CDHS].svg',
  { eager: true, query: '?url', import: 'default' },
);

const URLS = new Map(Object.entries(FILES).map(([path, url]) => [path.split('/').slice(-2).join('/'), url]));

export const faceUrl = (card: Card, fourColour: boolean): string | undefined =>
  URLS.get(`${fourColour ? 4 : 2}color-bf/${card.toUpperCase()}.svg`);

const held: HTMLImageElement[] = [];

/** Keeps the whole deck loaded. Otherwise a face is dropped when it leaves the felt, and read again next time. */
export function holdFaces(fourColour: boolean): void {
  for (const card of DECK) held.push(Object.assign(new Image(), { src: faceUrl(card, fourColour) }));
}
