import type { position as english } from '../en/position';
import type { Translation } from '../message';

export const position: Translation<typeof english> = {
  'word.against': 'contro',
  'word.dealer': 'banco, mazziere',
  'word.player': 'io, ho, mia, mio, giocatore, mano',
  'word.seen': 'con, vista, viste',
  'word.and': 'e, ed',
  'word.article': 'un, un’, uno, una',
  'word.filler': 'il, lo, la, l’, di, d’, del, della, dell’, ha, mostra, punti',
  'word.soft': 'morbido, morbida',
  'word.hard': 'duro, dura',
  'word.pair': 'coppia, paio',
  'word.numbers':
    'due; tre; quattro; cinque; sei; sette; otto; nove; dieci; undici; dodici; tredici; quattordici; quindici; sedici; diciassette; diciotto; diciannove; venti; ventuno',
  'word.pictures': 'asso; fante; donna, regina; re',
  'word.letters': 'A; F; D; R',
  'word.plurals': 'assi; ; ; ; ; ; ; ; ; ; fanti; donne, regine;',
  'word.suits': 'fiori; quadri; cuori; picche',
};
