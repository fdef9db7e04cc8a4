export { makeMaze, mazeOfCode } from '../topics/make-maze.ts';
