/** Spanish, model-translated. */
import type { mazeFile as english } from '../en/maze-file.ts';

export const mazeFile: typeof english = {
  laterFormat:
    'Este archivo usa el formato {version} y esta versión lee el formato {known}. Actualiza Number Maze.',
  notUtf8: 'Esto no es texto UTF-8. Guárdalo como «CSV UTF-8» o como texto sin formato en UTF-8.',
  notPlain: 'Esto es JSON o texto con formato. Un laberinto se escribe en texto sin formato.',
  tooLong:
    'Línea {line}: un laberinto no puede tener más de {most} líneas. Comprueba que es el archivo correcto.',
  several: 'Aquí hay {count} laberintos y hace falta solo uno. El segundo empieza en la línea {line}.',
  onLine: 'Línea {line}: {problem}',
  twoRules: 'Las líneas {first} y {second} dan reglas. Deja solo una.',
  rulesBetween: 'Línea {line}: las reglas están entre las filas de números. Ponlas arriba.',
  badSign:
    'Línea {line}: un signo de las reglas no está en UTF-8. Guarda el archivo en UTF-8, o escribe «x» y «/».',
  noRules: 'El laberinto no tiene reglas. {advice}',
  noRulesEither: '{problem}\nTampoco tiene reglas. {advice}',
  addRules: 'Escríbelas en su casilla, por ejemplo +1 +2 -1 -2.',
  otherRules: 'Se usan las reglas {rules} en lugar de las de la línea {line}.',
  noFactor: 'Las reglas no tienen ninguna operación. Escríbelas así: +4 -2 ×3 :3.',
  badFactor: '{text} no vale como regla. Escribe un signo y un número del 1 al {most}, así: +4 -2 ×3 :3.',
  manyFactors: 'Las reglas tienen {count} operaciones y el límite es {most}. Quita las repetidas.',
  noRows: 'No hay filas de números. Escribe una fila en cada línea, con espacios o comas entre los números.',
  textBetween: 'Línea {line}: {text} está entre las filas de números. Pon # delante o quítalo.',
  where: 'Fila {row}, columna {column} (línea {line})',
  place: 'la fila {row}, columna {column}',
  emptyCell: '{where}: la casilla está vacía. Cada casilla necesita un número.',
  stray: '{where}: {text} no es un número. Corrígelo o quítalo.',
  sheetError:
    '{where}: {text} es un error de la hoja de cálculo. Corrige la celda o ensancha su columna, y vuelve a guardar o copiar.',
  badNumber:
    '{where}: {text} no es un número entero del 0 al {most}. Escribe los números como 7, y la meta como [7].',
  thousand: '{where}: {text} puede ser uno o mil. Escribe 1 o 1000.',
  uneven:
    '{where}: esta fila tiene {count} {count|número|números}, pero la fila {other} tiene {width}. Haz todas las filas igual de largas.',
  oneRun:
    'Hay {count} {count|número|números} sin formar filas. Escribe cada fila del laberinto en su propia línea.',
  badSize:
    'El tablero tiene {width} de ancho y {height} de alto. Puede ir de {least}×{least} a {most}×{most}.',
  startAsGoal: '{where}: {text} es la salida y no puede ser la meta. Pon los corchetes en otro número.',
  secondGoal: '{where}: {text} es una segunda meta, además de la de {place}. Deja un solo par de corchetes.',
  noGoal: 'No hay meta entre [corchetes], y no se llega a ningún número de la última fila.',
  farthestGoal:
    'No hay meta entre [corchetes], así que la meta es el número más lejano al que se llega en la última fila: el {number} de {place}.',
  readAsText: 'La línea {line}, {text}, se ha leído como texto y no como fila.',
  countsColumns: 'La línea {line} se ha leído como primera fila. Si solo numera las columnas, quítala.',
  countsRows: 'La primera columna se ha leído como parte del laberinto. Si solo numera las filas, quítala.',
  emptyColumns:
    '{count|La columna|Las columnas} {columns} {count|está vacía y se omite|están vacías y se omiten}, así que los números de ambos lados son vecinos. Si faltan números, escríbelos.',
};
