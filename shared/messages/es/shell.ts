import type { shell as english } from '../en/shell';
import type { Translation } from '../message';

export const shell: Translation<typeof english> = {
  'date.invalid': 'La fecha no es válida, así que se ignora.',
  'recovery.keptIn': 'No se ha borrado nada. Los archivos dañados se conservan en:',
  'recovery.gone': 'El archivo con tu saldo y tu historial ya no está en la carpeta de datos.',
  'recovery.noBackup':
    'No hay ninguna copia automática en buen estado. Si guardaste una por tu cuenta, puedes elegirla ahora.',
  'recovery.afresh': 'Empezar de cero',
  'recovery.pick': 'Elegir un archivo…',
  'restore.confirm': 'Restaurar',
  'shell.screens': 'Pantallas',
  'shell.mute': 'Silenciar',
  'shell.unmute': 'Activar el sonido',
  'shell.working': '{label}…',
  'shell.grading': 'Por evaluar: {count, number}',
  'shell.withKey': '{name} ({key})',
  'shell.pickerAt': 'Elegir mesa: {table}',
  'recovery.damaged': 'Tus datos guardados están dañados',
  'recovery.missing': 'Faltan tus datos guardados',
  'recovery.newest':
    'La última copia en buen estado es del {when}. No incluye las rondas jugadas desde entonces.',
  'shell.menu': 'Menú',
  'shell.backTo': 'Volver a {screen}',
};
