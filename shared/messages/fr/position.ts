import type { position as english } from '../en/position';
import type { Translation } from '../message';

export const position: Translation<typeof english> = {
  'word.against': 'contre, face à',
  'word.dealer': 'banque, croupier, donneur',
  'word.player': 'moi, je, j’, ma, mon, joueur, main',
  'word.seen': 'avec, vu, vue, vus, vues',
  'word.and': 'et',
  'word.article': 'un, une',
  'word.filler': 'le, la, les, l’, de, d’, du, des, ai, montre',
  'word.soft': 'souple',
  'word.hard': 'dur, dure',
  'word.pair': 'paire',
  'word.numbers':
    'deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze; treize; quatorze; quinze; seize; dix-sept; dix-huit; dix-neuf; vingt; vingt et un',
  'word.pictures': 'as; valet; dame; roi',
  'word.letters': 'A; V; D; R',
  'word.plurals': '; ; ; ; ; ; ; ; ; ; valets; dames; rois',
  'word.suits': 'trèfle; carreau; cœur, coeur; pique',
};
