import type { players as english } from '../en/players';
import type { Translation } from '../message';

export const players: Translation<typeof english> = {
  'players.title': 'Jugadores',
  'players.unnamed': 'Jugador {number}',
  'players.button': 'Jugador: {name}',
  'players.switchTo': 'Cambiar a {name}',
  'players.menu.addPlayer': 'Añadir un jugador…',
  'players.menu.renamePlayer': 'Cambiar el nombre…',
  'players.menu.removePlayer': 'Eliminar un jugador…',
  'players.name': 'Nombre',
  'players.name.empty': 'El nombre está vacío. Escribe uno.',
  'players.name.tooLong': 'Ese nombre es demasiado largo. Usa {most} caracteres como máximo.',
  'players.name.taken': 'El nombre «{name}» ya está en uso.',
  'players.add.title': 'Añadir un jugador',
  'players.add.text':
    'Un jugador nuevo empieza con {amount, number} créditos y tiene su propio historial, progreso y ajustes. No hay contraseñas: cualquiera puede cambiar a cualquier jugador.',
  'players.add.action': 'Añadir',
  'players.rename.title': 'Cambiar el nombre de este jugador',
  'players.rename.action': 'Cambiar el nombre',
  'players.remove.title': 'Eliminar un jugador',
  'players.remove.who': 'Quién',
  'players.remove.text':
    'Se borra todo lo de {name}: saldo, historial, notas, mesas, lecciones, progreso, ajustes y copias de seguridad automáticas.',
  'players.remove.offer': 'Solo se puede recuperar con una copia de seguridad que hayas guardado.',
  'players.remove.backUp': 'Crear copia antes…',
  'players.remove.action': 'Eliminar',
  'players.removed': 'Se ha eliminado al jugador con todos sus datos.',
  'players.full': 'Caben {most} jugadores como máximo.',
  'players.lastOne': 'No se puede eliminar al último jugador.',
  'players.gone': 'Ese jugador no existe.',
  'players.unknown': 'Ningún jugador se llama «{name}». Los jugadores son: {names}.',
  'players.notOpened':
    'No se han podido abrir los datos de {name}, así que esta es la mesa de otro jugador. {why}',
  'players.tooManyToRestore':
    'Con los de esta copia habría {count} jugadores, y caben {most}. Elimina alguno primero.',
  'backup.leftOut':
    '{name} no está en esta copia porque sus datos no se pueden leer. Cambia a ese jugador para ver el motivo.',
  'restore.household':
    'Las copias de esta lista solo contienen a {name}. Un archivo que hayas guardado restaura a todos los jugadores que contiene y no toca a los demás.',
  'recovery.others': 'Esto solo afecta a {name} y puede esperar. Los demás pueden jugar mientras tanto.',
};
