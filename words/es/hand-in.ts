/** Spanish, model-translated. */
import type { handIn as english } from '../en/hand-in.ts';

export const handIn: typeof english = {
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
