import type { players as english } from '../en/players';
import type { Translation } from '../message';

export const players: Translation<typeof english> = {
  'players.title': 'Spieler',
  'players.unnamed': 'Spieler {number}',
  'players.button': 'Spieler: {name}',
  'players.switchTo': 'Zu {name} wechseln',
  'players.menu.addPlayer': 'Spieler hinzufügen …',
  'players.menu.renamePlayer': 'Umbenennen …',
  'players.menu.removePlayer': 'Spieler entfernen …',
  'players.name': 'Name',
  'players.name.empty': 'Der Name ist leer. Geben Sie einen ein.',
  'players.name.tooLong': 'Dieser Name ist zu lang. Erlaubt sind höchstens {most} Zeichen.',
  'players.name.taken': 'Der Name „{name}“ ist schon vergeben.',
  'players.add.title': 'Spieler hinzufügen',
  'players.add.text':
    'Neue Spieler beginnen mit einem Guthaben von {amount, number}. Verlauf, Fortschritt und Einstellungen gehören ihnen allein. Passwörter gibt es nicht: Hier kann jeder zu jedem Spieler wechseln.',
  'players.add.action': 'Hinzufügen',
  'players.rename.title': 'Spieler umbenennen',
  'players.rename.action': 'Umbenennen',
  'players.remove.title': 'Spieler entfernen',
  'players.remove.who': 'Wer',
  'players.remove.text':
    'Das löscht alles, was {name} gehört: Guthaben, Verlauf, Notizen, Tische, Lektionen, Fortschritt, Einstellungen und automatische Sicherungen.',
  'players.remove.offer': 'Nur eine Sicherung, die Sie selbst gespeichert haben, bringt das zurück.',
  'players.remove.backUp': 'Erst sichern …',
  'players.remove.action': 'Entfernen',
  'players.removed': 'Der Spieler ist mit allen Daten entfernt.',
  'players.full': 'Es gibt Platz für höchstens {most} Spieler.',
  'players.lastOne': 'Der letzte Spieler lässt sich nicht entfernen.',
  'players.gone': 'Diesen Spieler gibt es nicht.',
  'players.unknown': 'Kein Spieler heißt „{name}“. Es gibt: {names}.',
  'players.notOpened':
    'Die Daten von {name} ließen sich nicht öffnen, daher ist dies der Tisch eines anderen Spielers. {why}',
  'players.tooManyToRestore':
    'Mit denen aus dieser Sicherung wären es {count} Spieler, Platz ist aber für {most}. Entfernen Sie zuerst welche.',
  'backup.leftOut':
    '{name} fehlt in dieser Sicherung, weil die Daten nicht lesbar sind. Wechseln Sie zu diesem Spieler, um den Grund zu sehen.',
  'restore.household':
    'Die Sicherungen hier enthalten nur {name}. Eine selbst gesicherte Datei stellt alle Spieler darin wieder her und lässt die übrigen unverändert.',
  'recovery.others': 'Das betrifft nur {name} und kann warten. Die anderen können inzwischen spielen.',
};
