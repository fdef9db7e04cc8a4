// Spanish, model-translated.
import type { Rewording } from '../en/small-screen.ts';

export const smallScreen: Rewording = {
  sides: { mainMenu: 'Inicio' },
  texts: { stars: '* Has llegado.\n** Pocos fallos, sin pista\n*** Sin fallos, buen paso' },
  lines: {
    menuAdvice: 'A elige, B vuelve',
    questionAdvice: 'Izquierda es sí, luego A',
    choiceAdvice: 'Arriba o abajo, luego A',
    spellingAdvice: 'A sigue, B vuelve',
    levelNotes: [
      '5-7 años: + y - hasta 20',
      '6-8 años: + y - hasta 50',
      '7-9 años: + y - hasta 99',
      '8+ años: pasos de solo ida',
      '9+ años: también x y /',
      '8+ años: el original',
      'Hecho para ti',
    ],
    fireHelps: 'El botón A tiene pistas.',
    colours: 'rojo  verde   azul blanco',
    leaveSelfTest: 'A dos veces: salir',
    shield: 'Shield de tipo {shield}',
  },
  labels: { switches: ['Arriba', 'Abajo', 'Izquierda', 'Derecha', 'A', 'B', 'Menú'] },
  messages: {
    playing: 'A: pausa, pistas',
    wayToHints: 'Pistas: A dos veces',
    stillStuck: 'Sin salida: pulsa A',
  },
  leds: { noShield: 'SIN SHIELD', wrongShield: 'SHIELD NO COMPATIBLE' },
};
