import type { shell as english } from '../en/shell';
import type { Translation } from '../message';

export const shell: Translation<typeof english> = {
  'date.invalid': 'Kein gültiges Datum, es wird ignoriert.',
  'recovery.keptIn': 'Es wurde nichts gelöscht. Die beschädigten Dateien liegen in:',
  'recovery.gone': 'Die Datei mit Ihrem Guthaben und Verlauf liegt nicht mehr im Datenordner.',
  'recovery.noBackup':
    'Es gibt keine brauchbare automatische Sicherung. Wenn Sie selbst eine angelegt haben, können Sie sie jetzt wählen.',
  'recovery.afresh': 'Neu anfangen',
  'recovery.pick': 'Datei wählen …',
  'restore.confirm': 'Wiederherstellen',
  'shell.screens': 'Bereiche',
  'shell.mute': 'Ton aus',
  'shell.unmute': 'Ton an',
  'shell.working': '{label} …',
  'shell.grading': 'Noch {count, number} zu bewerten',
  'shell.withKey': '{name} ({key})',
  'shell.pickerAt': 'Tisch wählen: {table}',
  'recovery.damaged': 'Ihre gespeicherten Daten sind beschädigt',
  'recovery.missing': 'Ihre gespeicherten Daten fehlen',
  'recovery.newest':
    'Die neueste brauchbare Sicherung ist vom {when}. Später gespielte Runden sind darin nicht enthalten.',
  'shell.menu': 'Menü',
  'shell.backTo': 'Zurück: {screen}',
};
