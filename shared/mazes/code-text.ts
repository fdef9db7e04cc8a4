export { mazeFromCode } from '../topics/make-maze.ts';
