// OLD: it goes once its callers have switched.
export * from '../tutor/to-log.ts';
