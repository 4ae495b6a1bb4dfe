import type { position as english } from '../en/position';
import type { Translation } from '../message';

export const position: Translation<typeof english> = {
  'word.against': 'contra, frente a, ante',
  'word.dealer': 'banca, crupier, repartidor',
  'word.player': 'yo, tengo, mi, mis, jugador, mano',
  'word.seen': 'con, vista, vistas',
  'word.and': 'y',
  'word.article': 'un, una',
  'word.filler': 'el, la, los, las, de, del, tiene, muestra, puntos',
  'word.soft': 'blando, blanda, suave',
  'word.hard': 'duro, dura',
  'word.pair': 'pareja, par',
  'word.numbers':
    'dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce; trece; catorce; quince; dieciséis; diecisiete; dieciocho; diecinueve; veinte; veintiuno, veintiuna',
  'word.pictures': 'as; jota; reina, dama; rey',
  'word.letters': 'A; J; Q; R',
  'word.plurals':
    'ases; doses; treses; cuatros; cincos; seises; sietes; ochos; nueves; dieces; jotas; reinas, damas; reyes',
  'word.suits': 'tréboles; diamantes; corazones; picas',
};
