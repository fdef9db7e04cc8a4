// Model-translated.
import type { paper as en } from '../en/paper.ts';

export const paper: typeof en = {
  sheet: {
    number: 'Ficha {number}',
    day: 'Día {day}',
    name: 'Nombre',
    date: 'Fecha',
    time: 'Tiempo',
    twoWay: 'ida y vuelta',
    oneWay: 'solo ida',
    rules: 'Reglas',
    moves: 'Pasos',
    example: 'Ejemplo',
    path: 'Traza un camino de la SALIDA a la META. Ve arriba, abajo, a la izquierda o a la derecha, nunca en diagonal.',
    step: 'Solo puedes avanzar si uno de estos pasos convierte tu número en el siguiente.',
    brief: 'Ve de la SALIDA a la META, nunca en diagonal. Usa solo estos pasos.',
    noRemainder: 'La división debe ser exacta.',
    lookAhead: 'Piensa antes: algunos pasos no tienen vuelta atrás.',
    allowed: 'Sí: {sum}',
    refused: 'Ningún paso vale',
    start: 'SALIDA',
    goal: 'META',
    goalAt: 'META: la casilla negra de la fila {row}, columna {column}',
    choose: 'En el juego, elige {entry}:',
    onPage: 'En la página web, escribe el código:',
    code: 'Código',
    credit: 'Según el juego de Sol Guber en Hi-Res, enero de 1984',
    worksheets: 'Fichas de Number Maze',
  },
  key: {
    heading: 'Soluciones',
    sheets: 'Fichas {first} a {last}',
    steps: '{count} {count|paso|pasos}',
    otherRoutes: 'hay otros caminos',
    seed: 'Semilla {seed}',
  },
  list: {
    tooLarge: 'La lista supera el límite de 1 MB. Comprueba que es el archivo correcto.',
    tooMany: 'La lista tiene más de 1000 alumnos, que es el límite. Divídela.',
    empty: 'La lista no tiene nombres. Pon a cada alumno en una fila.',
    workbook:
      'Esto es un libro o un documento, no una lista simple. En Excel, elige Guardar como y luego «CSV UTF-8».',
    encoding:
      'La fila {row} no está en UTF-8 y los nombres saldrían mal. En Excel, elige Guardar como y luego «CSV UTF-8». En el Bloc de notas, elige Guardar como y la codificación UTF-8.',
    quotes: 'La fila {row} tiene unas comillas que no se cierran al final de su celda. Quítalas.',
    longName: 'La fila {row} tiene un nombre de más de {most} caracteres. Pon a cada alumno en una fila.',
    unknownLevel: 'Fila {row}: {level} no es un nivel ni un tema. Elige entre {choices}.',
    twoLevels: 'La fila {row} tiene {first} y también {second}. Deja un solo nivel o tema por alumno.',
    range: 'a',
    leftOut: 'La fila {row} no se toma por un alumno: {text}.',
    maybeTitle: 'La fila {row} está separada y se toma por un alumno: {text}. Si es un título, quítala.',
    twoColumns:
      'La lista no tiene encabezado, así que dos columnas forman cada nombre, como en {name}. Si no es así, añade una primera fila como «Nombre, Grupo» o «Nombre, Nivel».',
    noName: 'La fila {row} no tiene nombre. Su ficha lleva una línea para escribirlo.',
    unprintable:
      'Fila {row}: {name} no se puede imprimir, porque la fuente solo tiene letras latinas, griegas y cirílicas. Su ficha lleva una línea para escribirlo.',
    sameName:
      'Hay {count} alumnos que se llaman {name}. Sus fichas llevan (1), (2), etc., en el orden de la lista.',
  },
};
