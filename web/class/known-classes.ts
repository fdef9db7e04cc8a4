import type { ClassLink } from '../../shared/classroom/class-link.ts';
import { Shelf } from '../storage/shelf.ts';

/** The class links that this device has opened, by class id, and when each was last used. */
export const knownClasses = new Shelf<ClassLink & { at: number }>('seats:');
