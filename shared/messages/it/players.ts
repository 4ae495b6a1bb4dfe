import type { players as english } from '../en/players';
import type { Translation } from '../message';

export const players: Translation<typeof english> = {
  'players.title': 'Giocatori',
  'players.unnamed': 'Giocatore {number}',
  'players.button': 'Giocatore: {name}',
  'players.switchTo': 'Passa a {name}',
  'players.menu.addPlayer': 'Aggiungi un giocatore…',
  'players.menu.renamePlayer': 'Rinomina…',
  'players.menu.removePlayer': 'Rimuovi un giocatore…',
  'players.name': 'Nome',
  'players.name.empty': 'Il nome è vuoto. Scrivine uno.',
  'players.name.tooLong': 'Questo nome è troppo lungo. Usa al massimo {most} caratteri.',
  'players.name.taken': 'Il nome «{name}» è già in uso.',
  'players.add.title': 'Aggiungi un giocatore',
  'players.add.text':
    'Un nuovo giocatore parte con {amount, number} crediti e ha cronologia, progressi e impostazioni propri. Non ci sono password: chiunque può passare a qualsiasi giocatore.',
  'players.add.action': 'Aggiungi',
  'players.rename.title': 'Rinomina questo giocatore',
  'players.rename.action': 'Rinomina',
  'players.remove.title': 'Rimuovi un giocatore',
  'players.remove.who': 'Chi',
  'players.remove.text':
    'Viene cancellato tutto ciò che appartiene a {name}: saldo, cronologia, note, tavoli, lezioni, progressi, impostazioni e backup automatici.',
  'players.remove.offer': 'Solo un backup salvato da te permette di recuperare tutto.',
  'players.remove.backUp': 'Prima un backup…',
  'players.remove.action': 'Rimuovi',
  'players.removed': 'Il giocatore è stato rimosso con tutti i suoi dati.',
  'players.full': 'C’è posto per {most} giocatori al massimo.',
  'players.lastOne': 'L’ultimo giocatore non si può rimuovere.',
  'players.gone': 'Questo giocatore non esiste.',
  'players.unknown': 'Nessun giocatore si chiama «{name}». I giocatori sono: {names}.',
  'players.notOpened':
    'Non è stato possibile aprire i dati di {name}, quindi questo è il tavolo di un altro giocatore. {why}',
  'players.tooManyToRestore':
    'Con quelli di questo backup i giocatori sarebbero {count}, ma c’è posto per {most}. Prima rimuovine qualcuno.',
  'backup.leftOut':
    '{name} non è in questo backup perché i suoi dati non sono leggibili. Passa a questo giocatore per vedere il motivo.',
  'restore.household':
    'I backup elencati qui contengono solo {name}. Un file salvato da te ripristina tutti i giocatori che contiene e non tocca gli altri.',
  'recovery.others': 'Riguarda solo {name} e può aspettare. Intanto gli altri possono giocare.',
};
