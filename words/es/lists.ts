/** Spanish, model-translated. */
import type { lists as english } from '../en/lists.ts';

export const lists: typeof english = {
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
  noName: 'La fila {row} no tiene nombre. Su ficha lleva una línea para escribirlo.',
  unprintable:
    'Fila {row}: {name} no se puede imprimir, porque la fuente solo tiene letras latinas, griegas y cirílicas. Su ficha lleva una línea para escribirlo.',
  sameName:
    'Hay {count} alumnos que se llaman {name}. Sus fichas llevan (1), (2), etc., en el orden de la lista.',
  range: 'de {first} a {last}',
  maybeTitle:
    'La fila {row} es distinta de las demás, pero cuenta como alumno: {text}. Si no lo es, quítala.',
  leftOut: 'La fila {row} no cuenta como alumno: {text}.',
  twoColumns: 'Se entiende que dos columnas forman cada nombre, como en {name}.',
  header: 'Hay {count} {count|alumno|alumnos}, bajo el encabezado de la fila {row}.',
  noHeader: 'Hay {count} {count|alumno|alumnos}. La lista no tiene encabezado.',
  misfit: 'La fila {row} tiene menos títulos que columnas hay en la lista, y no se usa: {text}.',
  lacksId:
    'A la fila {row} le falta el número o el correo que tienen las demás, pero cuenta como alumno: {text}.',
  repeated:
    '{count|La fila|Las filas} {rows} {count|repite|repiten} a un alumno, con el mismo número o correo, y se {count|omite|omiten}.',
  spare: '{count|La fila|Las filas} {rows} no {count|tiene|tienen} nombre y se {count|omite|omiten}.',
  noGroups: 'No hay nada bajo {text}. Si las filas llevan un grupo, pon una coma delante de cada uno.',
  tagged: 'Fila {row}: se omite una anotación junto a {name}.',
  onlySurnames: 'Solo se han encontrado apellidos. Si una columna tiene los nombres, elígela.',
  strayCell: 'Fila {row}: se omite {text}.',
  role: '{role}: {columns}.',
  headedColumn: 'columna {column} {text}',
  plainColumn: 'columna {column} (como {text})',
  orElse: ' o, en su defecto, ',
  full: 'Nombre completo',
  first: 'Nombre',
  middle: 'Segundo nombre',
  last: 'Apellido',
  secondLast: 'Segundo apellido',
  another: 'Otro alumno',
  group: 'Grupo',
  level: 'Nivel o tema',
  none: 'No se usa',
  table: 'Cómo se lee la lista',
  tableHint:
    'Si un nombre sale mal, indica qué contiene cada columna. Desmarca las filas que no sean alumnos.',
  row: 'Fila',
  isChild: 'La fila {row} es un alumno',
  column: 'Columna {column}',
  result: 'Nombre leído',
  reset: 'Deshacer mis cambios',
};
