/** Spanish, model-translated. */
import type { pupil as english } from '../en/pupil.ts';

export const pupil: typeof english = {
  tapName: 'Toca tu nombre',
  tapNumber: 'Toca tu número',
  noClass: 'En este dispositivo aún no hay ninguna clase. Escanea el código QR de tu profe.',
  damaged: 'Este enlace de clase está incompleto o dañado. Escanea otra vez el código QR de tu profe.',
  tooLarge:
    'Este enlace de clase es demasiado grande: los límites son 60 alumnos y 100 KB. Pide otro a tu profe.',
  later:
    'Este enlace de clase es para un Number Maze más reciente. Conéctate a internet y carga la página otra vez.',
  otherClass: 'Otra clase: {names}…',
  forGrownUps: 'Para adultos',
  stored: 'Este dispositivo guarda los nombres de pila de la clase y las partidas jugadas en él.',
  olderLink:
    'El enlace que has abierto es más antiguo que el de este dispositivo, así que se mantiene el más reciente.',
  useOlder: 'Usarlo de todos modos',
  forget: 'Borrar esta clase de este dispositivo',
  sure: 'Se perderán las partidas que no se hayan entregado.',
  handIn: 'Entregar',
  handInAll: 'Entregar lo de todos',
  handInQr: 'Código QR para entregar',
  progress: 'Laberintos hechos: {count} de {total}',
  taskDone: '¡Tarea hecha!',
  show: 'Enseña esto a la cámara de tu profe.',
  shared: 'Entrega lo de todos los que han jugado aquí.',
  fromHome: 'Desde casa, envía el enlace.',
  nothingYet: 'Juega un laberinto, y luego podrás entregarlo aquí.',
  nextChild: 'Le toca a otro',
  bigger: 'Más grande',
  copied: 'El enlace está copiado. Pégalo en un mensaje para tu profe.',
  notCopied: 'Mantén pulsado el enlace para copiarlo.',
  everything: 'Entregar todo',
  everythingHint: 'El enlace y el código llevan ahora todas las partidas, y la cámara tarda más.',
};
