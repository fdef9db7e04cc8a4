import { type IDBPDatabase, type OpenDBCallbacks, openDB } from 'idb';

type Work<Value> = (database: IDBPDatabase) => Promise<Value>;

/**
 * Gives a way to work in an IndexedDB database. Browsers close a connection without a word, as iOS does in the
 * background, so work that fails is tried once more on a new one. It should therefore be a single transaction.
 */
export function database(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<unknown>['upgrade'],
): <Value>(work: Work<Value>) => Promise<Value> {
  let opened: Promise<IDBPDatabase> | undefined;
  const close = (): void => {
    opened?.then((open) => open.close()).catch(() => undefined);
    opened = undefined;
  };
  const attempt = async <Value>(work: Work<Value>): Promise<Value> =>
    work(await (opened ??= openDB(name, version, { upgrade, blocking: close })));
  return (work) =>
    attempt(work).catch(() => {
      close();
      return attempt(work);
    });
}
