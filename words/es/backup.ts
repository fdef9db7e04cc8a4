/** Spanish, model-translated. */
import type { backup as english } from '../en/backup.ts';

export const backup: typeof english = {
  heading: 'Copia de seguridad',
  why: 'Los resultados se quedan en este navegador, que puede borrarlos: Safari lo hace tras una semana sin visitas. Una copia guarda las partidas de todos y las lleva a otro navegador o a una consola.',
  mayErase: 'Para mayores: este navegador puede borrar las partidas.',
  safari:
    'Safari lo hace tras una semana sin visitas, pero no en una app de la pantalla de inicio. Guarda una copia, elige Compartir > Añadir a pantalla de inicio y restáurala allí.',
  homeScreen: 'Añadir a la pantalla de inicio',
  save: 'Guardar una copia',
  restore: 'Restaurar una copia',
  reading: 'Leyendo {file}…',
  restored: 'Se ha restaurado {file}.',
  nothingNew: 'Todo lo que hay en {file} ya está aquí.',
  nobody: 'En {file} no ha jugado nadie, así que no se ha añadido nada.',
  notKept:
    'El almacenamiento del navegador está bloqueado o lleno: esto solo dura hasta cerrar la página. Conserva el archivo.',
  withGames: '{name} ({count} {count|partida|partidas})',
  added: 'Se ha añadido a {name}, con {count} {count|partida|partidas}.',
  addedTo: '{name} tiene {count} {count|partida|partidas} más.',
  updated: 'Los datos de {name} están al día.',
  unchanged: 'Nada nuevo para {name}.',
  sameName: 'Aquí ya había alguien con el nombre {name}. Si es la misma persona, indícalo abajo.',
  who: 'En la copia, {name} es',
  newChild: 'alguien nuevo',
  sameChild: '{name}: sumar las partidas',
  laterLog: '{name}: sustituir la copia anterior',
  lastRestore: 'Lo último que se restauró fue {file}.',
  undone: 'Deshecho: se ha quitado lo que añadió {file}. Las partidas jugadas después se conservan.',
  foreign: '{file} no es una copia de Number Maze. Elige un archivo guardado como copia.',
  damaged: '{file} está dañado o incompleto y no se ha usado. Prueba con otra copia.',
  later: '{file} es de un Number Maze más nuevo. Actualiza esta página para usarlo.',
  tooLarge: '{file} supera el límite de {most} MB. Comprueba que es el archivo correcto.',
  unreadable: 'No se ha podido leer {file}. Elígelo otra vez.',
};
