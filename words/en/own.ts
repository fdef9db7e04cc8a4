/** The page for a maze of one's own. */
export const own = {
  how: 'Paste a maze, or drop its file on this page: a line of rules, then rows of numbers, with the goal in [brackets].',
  text: 'The maze, as text',
  rules: 'Rules, if the maze has none',
  rulesLabel: 'rules',
  chooseFile: 'Choose a file',
  example: 'Show an example',
  oneRoute: 'It works: {width}×{height}, with one route, of {moves} {moves|step|steps}.',
  manyRoutes:
    'It works: {width}×{height}, but with more than one route. The shortest has {moves} {moves|step|steps}.',
  noRoute: 'There is no route to the goal. The green numbers show how far one can get.',
  notAMaze: 'This cannot be read as a maze.',
  tooLarge: '{file} is larger than the limit of 1 MB. Check that it is the right file.',
  unreadable: '{file} cannot be read as text. Save the maze as “CSV UTF-8” or as plain text.',
  play: 'Play this maze',
};
