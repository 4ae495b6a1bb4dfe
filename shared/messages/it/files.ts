import type { files as english } from '../en/files';
import type { Translation } from '../message';

export const files: Translation<typeof english> = {
  'import.badLine': 'Non è stato importato nulla a causa della riga {line}: {cause}',
  'import.folder': 'Non è stato importato nulla. Hai scelto una cartella. {instead}',
  'import.pipe':
    'Non è stato importato nulla. Hai scelto una pipe o un dispositivo da cui non arrivano dati. {instead}',
  'import.tooLarge': 'Non è stato importato nulla. Il file supera i 4 GB.',
  'import.instead':
    'Scegli un file di cronologia: un file .jsonl come quelli creati da «Esporta», con un giro per riga.',
  'import.done':
    '{imported, plural, one {Importato # giro} other {Importati # giri}}.{skipped, plural, =0 {} one { # era già presente ed è stato saltato.} other { # erano già presenti e sono stati saltati.}}',
  'import.marksTaken':
    'Sono state riprese stelle o note per {count, plural, one {# giro già presente} other {# giri già presenti}}.',
  'import.notesDiffer':
    '{count, plural, one {# nota è diversa da quella salvata, che è stata mantenuta.} other {# note sono diverse da quelle salvate, che sono state mantenute.}}',
  'import.ignoredRules': 'Regole sconosciute ignorate: {names}.',

  'lookalike.database': 'sembra un database. Se è un backup, usa «Ripristina» nelle Impostazioni. {instead}',
  'lookalike.zip': 'sembra un archivio zip o un foglio di calcolo. {instead}',
  'lookalike.array': 'sembra un array JSON. {instead}',
  'lookalike.spread': 'sembra JSON distribuito su più righe. {instead}',
  'lookalike.utf16': 'sembra UTF-16 senza BOM. Salva il file in UTF-8. {instead}',
  'lookalike.binary': 'sembra un file binario. {instead}',
  'lookalike.csv': 'sembra un CSV, che serve per i fogli di calcolo e non si può importare. {instead}',
  'lookalike.text': 'sembra un file di log o un altro testo. {instead}',

  'line.tooLong': 'supera i 64 KB.',
  'line.notUtf8': 'non è in UTF-8. Salva il file in UTF-8 e riprova.',
  'line.notJson': 'non è JSON.',
  'line.cutOff': 'non è JSON, perché si interrompe prima della fine.',
  'line.notARound': 'non è un giro, che deve essere un oggetto JSON.',
  'line.newer':
    'è nel formato {version}, di una versione più recente di European Blackjack. Aggiorna l’app per leggerla.',
  'line.field': '{problem}.',
  'line.tooManyActions': 'ci sono troppe azioni, il giro è già finito.',
  'line.tooFewActions': 'ci sono troppo poche azioni, il giro non è finito.',
  'line.advised': 'advised indica un’azione che non c’è.',
  'line.idTaken':
    'un altro giro è già salvato, o compare prima in questo file, con l’id «{id}». Dai a questo un id tutto suo.',
  'line.result': 'il risultato non coincide con il replay, perché {field} è {says} anziché {gives}.',

  'problem.card': 'serve una carta come Th: un carattere tra A23456789TJQK, poi un seme tra cdhs',
  'problem.empty': 'il valore è vuoto',
  'problem.halfCharacter': 'contiene un carattere incompleto',
  'problem.time': 'servono data e ora ISO 8601 con fuso orario, come 2026-03-01T19:04:11Z',
  'problem.year': 'serve un anno dal 1900 al 9998',
  'problem.hundredths': 'servono centesimi interi',
};
