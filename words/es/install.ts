/** Spanish, model-translated. */
import type { install as english } from '../en/install.ts';

export const install: typeof english = {
  hexHeading: 'Una micro:bit nueva: un archivo que arrastrar',
  hexDownload: 'Descarga Espruino para la micro:bit V2. Su nombre se parece a {example}.',
  hexChoose: 'Elige aquí esa descarga. La página le añade el juego y no la envía a ningún sitio.',
  hexFile: 'Elegir el archivo de Espruino',
  hexSave: 'Guardar {file}',
  hexReady: '{file} es el archivo correcto, y ya lleva el juego.',
  hexDrag:
    'Conecta la micro:bit a este ordenador y arrastra {file} a la unidad MICROBIT. Espera a que su luz amarilla deje de parpadear.',
  hexErases:
    'Arrastrar un archivo borra la micro:bit, récords incluidos. Para conservarlos, actualízala como se indica abajo.',
  foreignHex: '{file} no es Espruino para la micro:bit V2, o está dañado.',
  oldHex: '{file} es Espruino {version}, y el juego necesita {oldest} o posterior.',
  takenHex: '{file} ya tiene algo en el lugar del juego.',
  installHeading: 'Actualizar una consola, o instalar en una Pico',
  installSteps:
    'Conecta la consola a este ordenador, pulsa Instalar y elígela en la lista que aparece. Al actualizar se conservan los récords, los ajustes y la partida sin terminar.',
  panel: 'Pantalla (solo Pico)',
  usualPanel: '{panel} (estándar)',
  language: 'Idioma del juego',
  install: 'Instalar',
  working: 'Trabajando. No desconectes la consola ni cierres esta página.',
  progress: 'Progreso',
  copyAndErase: 'Copiar y borrar',
  cancel: 'Cancelar',
  installed: 'Number Maze está instalado, comprobado y en marcha. Ya puedes desconectar la consola.',
  tryOtherPanel: 'Si su pantalla sigue apagada o se ve mal, vuelve a instalar con la otra pantalla.',
  unchanged: 'La consola ya tiene este juego. Está comprobado y en marcha.',
  cannotLoad:
    'No se pudo descargar el juego. No se ha cambiado nada. Conéctate a internet, recarga esta página y vuelve a intentarlo.',

  recordsHeading: 'Los récords de la consola',
  recordsAbout:
    'Una copia de seguridad es un archivo con los tiempos, los jugadores, los ajustes y la partida sin terminar.',
  restoreOwn: 'Pasarle los récords de este navegador',
  replaceWithFile: '¿Sustituir los récords de la consola por los de {file}? Se guarda una copia de rescate.',
  replaceWithOwn:
    '¿Sustituir los récords de la consola por los de este navegador? Se guarda una copia de rescate.',
  whichChildren: 'En una consola caben hasta {most} niños. Elige cuáles.',
  replace: 'Sustituir',
  backedUp: 'La copia de seguridad está en tus descargas, con el nombre {file}',
  nothingToBackUp: 'No hay nada que guardar: en esta placa no se ha jugado.',
  includesOwed:
    'Una actualización de esta placa se interrumpió, así que se incluyen récords guardados en este navegador. Instala el juego para devolvérselos.',
  keptEarlier: 'Los récords anteriores se conservan en {where}.',
  restored: 'Los récords están restaurados y el juego está en marcha.',

  copiesHeading: 'Copias de rescate',
  copiesAbout:
    'Antes de borrar nada, este navegador guarda una copia. Al borrar los datos del navegador se pierden, así que descarga las que necesites. Los récords descargados se restauran como cualquier copia de seguridad.',
  noCopies: 'Todavía no hay ninguna.',
  recordsKind: 'Récords',
  filesKind: 'Archivos de otro programa',
  owedKind: 'Récords pendientes de devolver',
  download: 'Descargar',
  delete: 'Eliminar',
  reallyDelete: '¿Eliminar esta copia para siempre?',
  thisBrowser: 'este navegador',
  copyList: 'este navegador, en «Copias de rescate»',
  owedCopy: 'La copia de rescate «Récords pendientes de devolver»',

  noneChosen:
    'No se ha elegido ninguna placa. Si la lista estaba vacía, usa un cable que transmita datos. Si es una Pico, prueba a darle la vuelta en el conector.\nSi no apareció ninguna lista, este ordenador bloquea los puertos serie, como ocurre en muchos colegios. Pregunta a quien lo administra.',
  notAllowed:
    'El navegador no deja que esta página use puertos serie. Permítelos en la configuración del sitio, o pídeselo a quien administre este ordenador.',
  cannotOpen:
    'No se pudo abrir el puerto. Cierra Espruino Web IDE, los terminales serie y otras pestañas que lo usen, vuelve a conectar la placa e inténtalo de nuevo.\nEn Linux, únete al grupo dialout con "sudo usermod -aG dialout $USER", cierra la sesión y vuelve a entrar.',
  unexpected:
    'Algo ha fallado ({error}). Vuelve a conectar la placa, recarga esta página e inténtalo de nuevo. Si sigue fallando, comunica este mensaje.',

  otherBrowser:
    'Para esto hace falta un navegador con Web Serial, y este no lo tiene. Prueba uno más reciente, u otro en un ordenador.',
  insecure:
    'Los navegadores solo permiten el USB en páginas seguras. Abre esta página en una dirección que empiece por https.',
  orTerminal: 'O instala desde un terminal:',

  flasher: {
    found: 'Encontrada una {board} con Espruino {version} en {port}.',
    foreignFiles: 'La placa contiene archivos que no son del juego: {names}',
    mayErase: '¿Copiarlos a este ordenador y borrarlos de la placa?',
    copiedFiles: 'Se han copiado en {where}.',
    putBack: 'Se han devuelto los récords de una actualización interrumpida.',
    keptRecords: 'Los récords se han conservado. Hay una copia en {where}.',
    noShield:
      'Number Maze está instalado y comprobado, pero no encuentra el shield. Mete la micro:bit hasta el fondo en el shield, enciéndelo y pulsa el botón de detrás de la micro:bit.',
    smartShield:
      'Number Maze está instalado y comprobado, pero no puede usar este shield, que es de tipo «smart». Pon la micro:bit en un shield Arcade sencillo.',

    silent: 'Nada responde en {port}.',
    wrongBoard:
      'La placa en {port} es una {found}, y el juego necesita una Espruino {board} ({needed}). No se ha cambiado nada. Conecta una {board} o elige su puerto.',
    oldEspruino:
      'Esta {board} tiene Espruino {found}, y el juego necesita {needed} o posterior. No se ha cambiado nada.',
    wrongStorage:
      'Este Espruino tiene {found} bytes de Storage, y el juego necesita los {needed} de la versión estándar. No se ha cambiado nada.',
    wrongSize:
      'El juego ocupa {found} bytes de Storage y debe ocupar exactamente {needed}. No se ha cambiado nada. Ajusta su tamaño y vuelve a intentarlo.',
    declined: 'No se ha cambiado nada.',
    notInstalled: 'El juego no está instalado en esta placa. No se ha cambiado nada. Instálalo primero.',
    notAlone:
      'La placa contiene archivos que no son del juego. No se ha cambiado nada. Instala primero el juego.',
    unplugged: 'La placa se ha desconectado o se ha quedado sin corriente. Conéctala y vuelve a intentarlo.',
    stoppedAnswering: 'La placa ha dejado de responder. Desconéctala, conéctala y vuelve a intentarlo.',
    boardError: 'La placa ha informado de {error}. Desconéctala, conéctala y vuelve a intentarlo.',
    noisy:
      'Los datos se dañan una y otra vez entre el ordenador y la placa. Cierra otros programas que usen el puerto, o prueba con otro cable.',
    keepsChanging: 'La memoria de la placa cambia mientras se lee. Suelta los mandos y vuelve a intentarlo.',
    wornOut:
      'La suma de control de la placa no coincide con la de los datos enviados. Vuelve a intentarlo. Si se repite, la memoria flash de la placa puede estar gastada.',
    gameThrew: 'El juego está en la placa, pero no ha arrancado: {error}',
    gameSilent: 'El juego está en la placa, pero no ha arrancado: no da señales tras {seconds} segundos.',
    cannotKeepCopy:
      'No se puede guardar una copia de rescate en {where} ({why}), así que no se ha borrado nada. Libera espacio o permite guardar datos, y vuelve a intentarlo.',
    owedUnreadable:
      '{where} debería contener los récords de una actualización interrumpida de esta placa, pero no se puede leer. Elimínala e instala el juego. Si después faltan récords, restaura la última copia de rescate.',

    picoSilent:
      'Si las luces de la Pico se encienden por turnos, está en su cargador de arranque. Apaga la consola, desconéctala y vuelve a conectarla sin pulsar el botón de la Pico.',
    picoUpdate:
      'Para actualizar Espruino, conecta la Pico con su botón pulsado y suéltalo antes de un segundo. Después abre https://www.espruino.com/ide y elige Settings, Flasher.',
    microbitSilent:
      'Si la micro:bit ya tiene el juego, pulsa el botón de detrás y vuelve a intentarlo. Si no, primero necesita Espruino, que borra lo que contiene:\n1. Descarga de https://www.espruino.com/Download el archivo para la micro:bit V2. Su nombre termina en microbit2.hex.\n2. Arrastra ese archivo a la unidad MICROBIT.\n3. Espera a que la luz amarilla deje de parpadear e instala el juego.',
    microbitUpdate:
      'Para actualizar Espruino, descarga de https://www.espruino.com/Download el archivo cuyo nombre termina en microbit2.hex y arrástralo a la unidad MICROBIT. Eso borra la micro:bit, récords incluidos.',
    installAgain:
      'Desconecta la placa, conéctala y vuelve a instalar el juego. Si sigue fallando, comunica este mensaje.',
    recordsAreSafe:
      'Los récords de la placa están a salvo en {where}, y se le devuelven al volver a instalar el juego desde aquí.',
  },
};
