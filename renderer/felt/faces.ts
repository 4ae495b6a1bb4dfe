import type { Card } from '@shared/cards';

const FILES = import.meta.glob<string>(
  '../../node_modules/@heruka_urgyen/react-playing-cards/src/images/{2,4}color-bf/?[CDHS].svg',
  { eager: true, query: '?url', import: 'default' },
);

const URLS = new Map(Object.entries(FILES).map(([path, url]) => [path.split('/').slice(-2).join('/'), url]));

export const faceUrl = (card: Card, fourColour: boolean): string | undefined =>
  URLS.get(`${fourColour ? 4 : 2}color-bf/${card.toUpperCase()}.svg`);
