import { lazy } from '../views/lazy.tsx';

export const HandIn = lazy(() => import('./hand-in.tsx'));
