import type { position as english } from '../en/position';
import type { Translation } from '../message';

export const position: Translation<typeof english> = {
  'word.against': 'gegen, gg, gegenüber',
  'word.dealer': 'Bank, Geber, Gebers, Kartengeber',
  'word.player': 'ich, mein, meine, Spieler, Hand, Blatt',
  'word.seen': 'gesehen, mit',
  'word.and': 'und',
  'word.article': 'ein, eine, einen, einem, einer',
  'word.filler': 'der, die, das, den, dem, hat, habe, zeigt, Punkte, Punkten',
  'word.soft': 'weich, weiche, weichen, weicher, weiches, softe',
  'word.hard': 'hart, harte, harten, harter, hartes',
  'word.pair': 'Paar, Pärchen',
  'word.numbers':
    'zwei; drei; vier; fünf, fuenf; sechs; sieben; acht; neun; zehn; elf; zwölf, zwoelf; dreizehn; vierzehn; fünfzehn, fuenfzehn; sechzehn; siebzehn; achtzehn; neunzehn; zwanzig; einundzwanzig',
  'word.pictures': 'Ass, As; Bube, Buben; Dame; König, Koenig',
  'word.letters': 'A; B; D; K',
  'word.plurals':
    'Asse, Assen; Zweien; Dreien; Vieren; Fünfen; Sechsen; Siebenen; Achten; Neunen; Zehnen; ; Damen; Könige, Königen',
  'word.suits': 'Kreuz, Treff; Karo; Herz; Pik',
};
