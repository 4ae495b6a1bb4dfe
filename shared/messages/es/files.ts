import type { files as english } from '../en/files';
import type { Translation } from '../message';

export const files: Translation<typeof english> = {
  'import.badLine': 'No se ha importado nada por un problema en la línea {line}: {cause}',
  'import.folder': 'No se ha importado nada. Eso es una carpeta. {instead}',
  'import.pipe': 'No se ha importado nada. Eso es una tubería o un dispositivo, y no envía datos. {instead}',
  'import.tooLarge': 'No se ha importado nada. El archivo supera los 4 GB.',
  'import.instead':
    'Elige un archivo de historial: un .jsonl como los que crea «Exportar», con una ronda por línea.',
  'import.done':
    '{imported, plural, one {Se ha importado # ronda} other {Se han importado # rondas}}.{skipped, plural, =0 {} one { Se ha omitido # que ya estaba guardada.} other { Se han omitido # que ya estaban guardadas.}}',
  'import.marksTaken':
    'Se han incorporado estrellas o notas a {count, plural, one {# ronda guardada} other {# rondas guardadas}}.',
  'import.notesDiffer':
    '{count, plural, one {# nota difiere de la guardada, que se ha conservado.} other {# notas difieren de las guardadas, que se han conservado.}}',
  'import.ignoredRules': 'Se han ignorado reglas desconocidas: {names}.',

  'lookalike.database':
    'parece una base de datos. Si es una copia de seguridad, usa «Restaurar» en Ajustes. {instead}',
  'lookalike.zip': 'parece un archivo zip o una hoja de cálculo. {instead}',
  'lookalike.array': 'parece un array JSON. {instead}',
  'lookalike.spread': 'parece JSON repartido en varias líneas. {instead}',
  'lookalike.utf16': 'parece UTF-16 sin marca de orden de bytes. Guárdalo como UTF-8. {instead}',
  'lookalike.binary': 'parece un archivo binario. {instead}',
  'lookalike.csv': 'parece un CSV, que es para hojas de cálculo y no se puede importar. {instead}',
  'lookalike.text': 'parece un registro u otro tipo de texto. {instead}',

  'line.tooLong': 'ocupa más de 64 KB.',
  'line.notUtf8': 'no está en UTF-8. Guarda el archivo como UTF-8 y vuelve a intentarlo.',
  'line.notJson': 'no es JSON.',
  'line.cutOff': 'no es JSON: se corta antes del final.',
  'line.notARound': 'no es una ronda, que debe ser un objeto JSON.',
  'line.newer':
    'está en el formato {version}, de una versión más reciente de European Blackjack. Actualiza la aplicación para leerla.',
  'line.field': '{problem}.',
  'line.tooManyActions': 'sobran jugadas: la ronda ya ha terminado.',
  'line.tooFewActions': 'faltan jugadas: la ronda no ha terminado.',
  'line.advised': '«advised» indica una jugada que no existe.',
  'line.idTaken':
    'ya hay otra ronda guardada, o más arriba en este archivo, con el id «{id}». Dale a esta un id propio.',
  'line.result': 'el resultado no coincide con la repetición: «{field}» es {says}, no {gives}.',

  'problem.card': 'se esperaba una carta como Th: un índice de A23456789TJQK y un palo de cdhs',
  'problem.empty': 'el valor está vacío',
  'problem.halfCharacter': 'contiene un carácter incompleto',
  'problem.time': 'se esperaba una fecha y hora ISO 8601 con zona, como 2026-03-01T19:04:11Z',
  'problem.year': 'se esperaba un año de 1900 a 9998',
  'problem.hundredths': 'se esperaban centésimas enteras',
};
