import { getSystemErrorMap } from 'node:util';

/** The system's words for a failed file operation, such as "no such file or directory". */
export function fileProblem(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
