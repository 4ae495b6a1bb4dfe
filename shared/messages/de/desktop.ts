import type { desktop as english } from '../en/desktop';
import type { Translation } from '../message';

export const desktop: Translation<typeof english> = {
  'menu.file': '&Datei',
  'menu.import': 'Verlauf importieren …',
  'menu.export': 'Verlauf exportieren …',
  'menu.backup': 'Sichern …',
  'menu.restore': 'Wiederherstellen …',
  'menu.settings': 'Einstellungen …',
  'menu.edit': '&Bearbeiten',
  'menu.table': '&Tisch',
  'menu.picker': 'Tisch wählen …',
  'menu.rules': 'Regeln',
  'menu.view': '&Ansicht',
  'menu.zoom.in': 'Vergrößern',
  'menu.zoom.out': 'Verkleinern',
  'menu.zoom.reset': 'Originalgröße',
  'menu.window': 'Fenster',
  'menu.help': '&Hilfe',
  'menu.keys': 'Tastenkürzel',
  'menu.role.about': 'Über European Blackjack',
  'menu.role.services': 'Dienste',
  'menu.role.hide': 'European Blackjack ausblenden',
  'menu.role.hideOthers': 'Andere ausblenden',
  'menu.role.unhide': 'Alle einblenden',
  'menu.role.quit': 'Beenden',
  'menu.role.close': 'Fenster schließen',
  'menu.role.undo': 'Rückgängig',
  'menu.role.redo': 'Wiederholen',
  'menu.role.cut': 'Ausschneiden',
  'menu.role.copy': 'Kopieren',
  'menu.role.paste': 'Einfügen',
  'menu.role.selectAll': 'Alles auswählen',
  'menu.role.togglefullscreen': 'Vollbild',
  'menu.role.minimize': 'Im Dock ablegen',
  'menu.role.zoom': 'Zoomen',
  'menu.role.front': 'Alle nach vorne bringen',
  'about.credits':
    'MIT-Lizenz. Kartenbilder von Adrian Kennard (CC0). Schriften: Inter von Rasmus Andersson und Cinzel von den Cinzel Project Authors (OFL).',

  'dialog.import': 'Verlauf importieren',
  'dialog.export': 'Verlauf exportieren',
  'dialog.backup': 'Sichern',
  'dialog.restore': 'Sicherung wiederherstellen',
  'dialog.kind.jsonl': 'Verlaufsdatei',
  'dialog.kind.csv': 'Tabellenkalkulation',
  'dialog.kind.sqlite': 'Sicherung',
  'dialog.allFiles': 'Alle Dateien',
  'dialog.cannotStart': 'European Blackjack kann nicht starten',
  'dialog.dataFolder': 'Datenordner: {folder}',

  'job.import': 'Import läuft',
  'job.grade': 'Bewertung vor dem Export läuft',
  'job.export': 'Export läuft',
  'job.removeImport': 'Import wird entfernt',
  'job.erase': 'Verlauf wird gelöscht',
  'job.backup': 'Sicherung läuft',
  'job.restore': 'Sicherung wird geprüft und wiederhergestellt',
  'job.upgrade': 'Daten werden auf diese Version umgestellt',
  'job.mend': 'Verlauf wird repariert',

  'backup.reason.before-erase': 'Vor dem Löschen. {contents}',

  'display.numbered': 'Bildschirm {number} ({width} × {height})',
  'display.named': '{name} ({width} × {height})',

  'news.restored':
    'Die Sicherung ist wiederhergestellt. Den vorigen Stand finden Sie in den Einstellungen unter „Wiederherstellen“.',
  'news.restoredOverDamage':
    'Die Sicherung ist wiederhergestellt. Der vorige Stand war beschädigt und liegt in {folder}.',
  'news.putBack':
    'Die Dateien mit Ihren Daten wurden im Betrieb gelöscht oder ersetzt. Sie wurden vollständig neu geschrieben.',
  'news.foundInstead': 'Was an ihrer Stelle lag, ist jetzt in {folder}.',
  'news.gradingStopped': 'Die Bewertung ist vorerst angehalten.',
  'news.booksUnchecked': 'Die Abrechnung konnte nicht geprüft werden.',
  'news.noBackup': 'Die heutige Sicherung konnte nicht erstellt werden.',

  'damage.found': 'Ein Teil der gespeicherten Daten war beschädigt.',
  'damage.table': 'Die Runde am Tisch wurde abgebrochen, offene Einsätze sind wieder im Guthaben.',
  'damage.bankroll': 'Das Guthaben wurde anhand Ihrer Runden und des erhaltenen Spielgelds berichtigt.',
  'damage.settings': 'Einige Einstellungen stehen vielleicht wieder auf dem Standardwert.',
  'damage.round':
    '{count, plural, one {# Runde wurde} other {# Runden wurden}} aussortiert. Das Guthaben ist unverändert.',
  'damage.ledger':
    'Ein Eintrag über neues oder zurückgesetztes Guthaben wurde aussortiert. Das Guthaben ist unverändert.',
  'damage.practice': 'Ein Teil des Übungsfortschritts wurde aussortiert.',
  'damage.derived': 'Bewertungen und Statistik wurden geprüft und neu berechnet.',
};
