import type { shoe as english } from '../en/shoe';
import type { Translation } from '../message';

export const shoe: Translation<typeof english> = {
  'differs.blackjack': '{value, select, any21 {ogni 21} other {blackjack con due carte}}',
  'differs.blackjackPays': 'paga {ratio}',
  'differs.dealer': '{value, select, hits17 {tira con 17} hitssoft17 {tira con 17 soft} other {sta con 17}}',
  'differs.doubleOn': 'raddoppio {value, select, 11 {11} 1011 {10–11} 911 {9–11} other {libero}}',
  'differs.splitBy': 'divisione per {value, select, rank {rango} other {valore}}',
  'differs.surrender':
    '{value, select, true {con resa} false {senza resa} other {resa tranne contro l’asso}}',
  'differs.decks': '{count, plural, one {# mazzo} other {# mazzi}}',
  'differs.holeCard':
    '{value, select, peek {con controllo} none {senza carta coperta} other {senza controllo}}',
  'differs.doubleAfterSplit':
    '{value, select, true {raddoppio dopo divisione} other {niente raddoppio dopo divisione}}',
  'differs.splitHands': 'fino a {count, number} mani',
  'differs.shuffle': '{value, select, 50 {mescolato al 50%} 75 {mescolato al 75%} other {sempre mescolato}}',

  'naming.name': 'Un nome per questo tavolo',
  'naming.keep': 'Salva',
  'naming.delete': 'Elimina',
  'naming.empty': 'Prima scrivi un nome.',
  'naming.taken': 'Un altro tavolo si chiama già «{name}».',
  'naming.twin': 'Queste sono le regole del tavolo «{table}». Cambiane una per creare un tavolo tuo.',
  'naming.full': 'C’è posto per {most, number} tavoli. Prima eliminane uno.',

  'liveCount.button': 'Conteggio',
  'liveCount.setting': 'Conteggio delle carte',
  'liveCount.mode.off': 'Spento',
  'liveCount.mode.shown': 'Visibile',
  'liveCount.mode.quiz': 'Quiz',
  'liveCount.about.off': 'Per i tavoli in cui il sabot dura più giri.',
  'liveCount.about.shown':
    'Se il sabot dura più giri: il conteggio Hi-Lo e il vantaggio esatto del prossimo giro.',
  'liveCount.about.quiz': 'Se il sabot dura più giri: tieni tu il conteggio, e ogni tanto ti viene chiesto.',
  'liveCount.next.off': 'Mostra il conteggio',
  'liveCount.next.shown': 'Nascondi il conteggio e chiedimelo',
  'liveCount.next.quiz': 'Disattiva il conteggio',
  'liveCount.notHere': 'A questo tavolo si mescola prima di ogni giro: non c’è nulla da contare.',
  'liveCount.running': 'Corrente',
  'liveCount.running.name': 'Conteggio corrente',
  'liveCount.true': 'Reale',
  'liveCount.true.name': 'Conteggio reale',
  'liveCount.edge': 'Vantaggio',
  'liveCount.edge.name': 'Il tuo vantaggio esatto nel prossimo giro',
  'liveCount.question': 'Conteggio corrente?',
  'liveCount.wholeNumber': 'Un numero intero',
  'liveCount.check': 'Verifica il conteggio',
  'liveCount.skip': 'Salta e dimmelo',
  'liveCount.right': 'Giusto: il conteggio corrente è {count}.',
  'liveCount.wrong': 'Il conteggio corrente è {count}, non {guess}.',
  'liveCount.skipped': 'Il conteggio corrente è {count}.',
  'liveCount.startsAgain': 'Ora si mescola, quindi il conteggio riparte da 0.',
  'naming.edit': 'Modifica o rinomina',
  'naming.editing': 'Modifica «{name}»',
  'naming.saved': 'Il tavolo «{name}» è stato salvato.',
  'naming.deleted': 'Il tavolo «{name}» è stato eliminato.',
};
