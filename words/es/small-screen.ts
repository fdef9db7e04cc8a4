/** Spanish, model-translated. */
import type { Rewording } from '../en/small-screen.ts';

export const smallScreen: Rewording = {
  sides: { mainMenu: 'Inicio' },
  entries: { wrongTurn: 'Al buen camino +15s' },
  texts: {
    spelling: 'Arriba y abajo: la letra.\nA los lados: el sitio.',
    stars: '* Has llegado.\n** Pocos fallos, sin pista\n*** Sin fallos, buen paso',
  },
  lines: {
    menuAdvice: 'A elige, B vuelve',
    questionAdvice: 'Izquierda es sí, luego A',
    choiceAdvice: 'Arriba o abajo, luego A',
    spellingAdvice: 'A sigue, B vuelve',
    levelNotes: { 4: '9+ años: las 4 operaciones', 5: '8+ años: el original' },
    origins: { 11: 'azar, 4 oper., solo ida' },
    fireHelps: 'El botón A tiene pistas.',
    memoryFull: 'Memoria llena: sin guardar',
    colours: 'rojo  verde   azul blanco',
    leaveSelfTest: 'A dos veces: salir',
    shield: 'Shield de tipo {shield}',
  },
  labels: {
    hello: '¡Hola{who}!',
    switches: ['Arriba', 'Abajo', 'Izquierda', 'Derecha', 'A', 'B', 'Menú'],
  },
  messages: {
    playing: 'A: pausa, pistas',
    wayToHints: 'Pistas: A dos veces',
    stillStuck: 'Sin salida: pulsa A',
  },
  leds: { noShield: 'SIN SHIELD', wrongShield: 'SHIELD NO COMPATIBLE' },
};
