/** Spanish, model-translated. */
import type { results as english } from '../en/results.ts';

export const results: typeof english = {
  collectHint:
    'Después de un laberinto, y en «Yo», cada tableta muestra un código QR. Acerca las tabletas a la cámara, una tras otra.',
  startCamera: 'Usar la cámara',
  stopCamera: 'Apagar la cámara',
  cameraView: 'Lo que ve la cámara',
  noCamera:
    'No se ha podido encender ninguna cámara. Conecta una, o cierra el programa que la usa. O pide a los alumnos su enlace «Entregar» y pégalo aquí.',
  cameraRefused:
    'El navegador no deja que esta página use la cámara. Permítelo junto a la dirección. O pide a los alumnos su enlace «Entregar» y pégalo aquí.',
  tabletRead: 'Leída. ¡La siguiente!',
  notHandIn: 'Ese código QR no es una entrega.',
  ticked: 'Acaban de entregar: {count} de {total}',
  paste: 'Pega los enlaces enviados desde casa, todos los que quieras',
  noLinks: 'En ese texto no hay ningún enlace de entrega.',
  tooMuchText: 'Es demasiado texto. Pega menos mensajes cada vez.',
  gotGames: '{name}: {count} {count|partida nueva|partidas nuevas}.',
  gotNothing: '{name}: nada nuevo.',
  linkNumber: 'Enlace {number}: {problem}',
  damagedLink: 'Este enlace está incompleto o dañado, y no se ha añadido nada. Pídelo otra vez.',
  laterLink:
    'Este enlace viene de un Number Maze más reciente, y no se ha añadido nada. Actualiza esta página.',
  otherClass:
    'Esta entrega es de otra clase, y no se ha añadido nada. Envíala al docente, que la abrirá en el navegador donde tiene la clase.',
  otherKeptClass: 'Esta entrega es de otra clase, {name}, y no se ha añadido nada. Elige primero esa clase.',
  noResults: 'Todavía no hay entregas.',
  setFacts: 'Ponerlas como próxima tarea',
  failed: 'No ha funcionado: {cause}',
  backupsHint:
    'Suelta aquí copias de las consolas o del juego, todas las que quieras. Solo se conservan si las asignas a un alumno de la clase.',
  chooseBackups: 'Abrir copias',
  clear: 'Quitar las copias',
  nobody: 'Nadie ha jugado en estas copias.',
  tooManyBackups: 'Son más de {most} copias, que es el límite. Hazlo clase por clase.',
  giveTo: '{name} es',
  give: 'Añadir a los resultados de la clase',
  given: 'Añadido a los resultados de {names}.',
  keepStill: 'No la muevas: {percent} %.',
  whichCamera: 'Cámara',
  gotPart:
    'Es el {percent} % de una entrega. El resto está en los otros códigos de la tableta: usa la cámara aquí.',
  unread: 'Enlaces que no se han podido leer: {count} de {total}.',
  foreignLink: 'Este enlace no es una entrega. Si el correo ha ocultado una en él, ábrelo.',
  largeLink: 'Este enlace es demasiado grande, y no se ha añadido nada. El límite es 1 MB.',
  gotAside: 'Algunas partidas quedan aparte hasta que digas de quién son o para qué cuentan.',
  aside: 'Apartado',
  asideHint: 'Si la clase se editó en otro ordenador, restaura aquí su archivo: eso lo resuelve.',
  asideGames: '{count} {count|partida|partidas}, hasta el {date}',
  whose: 'Este ordenador no conoce a quien jugó {games}. ¿De quién son?',
  newChild: 'Un alumno nuevo',
  whichTask: 'Este ordenador no conoce la tarea para la que {names} jugó {games}. ¿Para qué cuentan?',
  earlierWork: 'Una tarea anterior',
  presentWork: 'La tarea actual: {work}',
  choose: 'Elige',
  sure: 'No se puede deshacer.',
  discard: 'De nadie: borrarlas',
};
