import { UsageError } from '../../shared/text/errors.ts';

export type Attempt<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

/** The work's result, or what the teacher must put right first. */
export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof UsageError) return { problem: error.message };
    throw error;
  }
}
