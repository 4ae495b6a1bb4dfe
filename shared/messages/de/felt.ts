import type { felt as english } from '../en/felt';
import type { Translation } from '../message';

export const felt: Translation<typeof english> = {
  'felt.name': 'Der Spieltisch',
  'felt.limits': 'Einsatz {least, number} bis {most, number} · Spielgeld',
  'felt.blackjackPays': 'Blackjack zahlt {odds}',
  'felt.any21': 'Jede 21 ist ein Blackjack',
  'felt.dealer.hits-17': 'Bank zieht bei 17',
  'felt.dealer.hits-soft-17': 'Bank zieht bei weicher 17',
  'felt.dealer.stands-17': 'Bank steht bei 17',
  'felt.doubleOn': 'Verdoppeln mit {totals}',
  'felt.insurance': 'Versicherung',
  'felt.pays': 'Zahlt {odds}',
  'felt.dealer': 'Bank',
  'felt.faceDown': 'Verdeckte Karte',

  'box.empty': 'Box {box}, leer',
  'box.withBet': 'Box {box}, Einsatz {amount}',
  'box.field': 'Einsatz auf Box {box}',
  'box.placeholder': 'Einsatz',

  'hand.only': 'Box {box}',
  'hand.first': 'Box {box}, erste Hand',
  'hand.second': 'Box {box}, zweite Hand',
  'hand.eitherTotal': '{low} oder {high}',
  'hand.totalAndStatus': '{total}, {status}',
  'hand.matchUp': '{hand} gegen {up, select, 11 {das Ass} other {die {up}}} der Bank',
  'hand.pair':
    'Ein Paar {points, select, 1 {Asse} 2 {Zweien} 3 {Dreien} 4 {Vieren} 5 {Fünfen} 6 {Sechsen} 7 {Siebenen} 8 {Achten} 9 {Neunen} other {Zehnen}}',

  'round.won': 'Sie gewinnen {amount}.',
  'round.lost': 'Sie verlieren {amount}.',
  'round.even': 'Kein Gewinn, kein Verlust.',
  'round.withInsurance': '{result} {reason}.',

  'narration.bets': '{amount} gesetzt.',
  'narration.reveal': 'Die Bank deckt {card} auf: {total}.',
  'narration.faceDown': 'Bank: eine verdeckte Karte.',
  'narration.card': '{hand}: {card}, {total}.',
  'narration.insurance': '{hand}: Versicherung?',
  'narration.turn': '{hand}: {matchUp}.',
  'narration.choice': '{action}.',
  'narration.result': '{hand}: {outcome}, {net}. {reason}.',
};
