import type { shell as english } from '../en/shell';
import type { Translation } from '../message';

export const shell: Translation<typeof english> = {
  'date.invalid': 'La data non è valida e viene ignorata.',
  'recovery.keptIn': 'Non è stato eliminato nulla. I file danneggiati sono conservati in:',
  'recovery.gone': 'Il file con il tuo saldo e la cronologia non è più nella cartella dei dati.',
  'recovery.noBackup': 'Non c’è un backup automatico valido. Se ne hai salvato uno tu, puoi sceglierlo ora.',
  'recovery.afresh': 'Ricomincia da capo',
  'recovery.pick': 'Scegli un file…',
  'restore.confirm': 'Ripristina',
  'shell.screens': 'Sezioni',
  'shell.mute': 'Disattiva l’audio',
  'shell.unmute': 'Attiva l’audio',
  'shell.working': '{label}…',
  'shell.grading': 'Ancora {count, number} da valutare',
  'shell.withKey': '{name} ({key})',
  'shell.pickerAt': 'Scegli un tavolo: {table}',
  'recovery.damaged': 'I dati salvati sono danneggiati',
  'recovery.missing': 'I dati salvati non si trovano',
  'recovery.newest': 'Ultimo backup valido: {when}. Non contiene i giri giocati da allora.',
  'shell.menu': 'Menu',
  'shell.backTo': 'Torna a {screen}',
};
