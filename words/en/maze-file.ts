/** What the reader of maze files says on the page. shared/maze-files/remarks.ts has the commands' own terms. */
export const mazeFile = {
  laterFormat:
    'This file is in maze format {version}, and this release reads format {known}. Update Number Maze.',
  notUtf8: 'This is not UTF-8 text. Save it as "CSV UTF-8" or as plain text in UTF-8.',
  notPlain: 'This is JSON or rich text. A maze file is plain text.',
  tooLong: 'Line {line}: one maze cannot have over {most} lines. Check that it is the right file.',
  several: 'The file holds {count} mazes, and one is needed. The second begins on line {line}.',
  onLine: 'Line {line}: {problem}',
  twoRules: 'Lines {first} and {second} both give rules. Keep one.',
  rulesBetween: 'Line {line}: the rules stand between rows of numbers. Move them to the top.',
  badSign: 'Line {line}: a sign in the rules is not UTF-8. Save the file as UTF-8, or use x and /.',
  noRules: 'The maze has no rules. {advice}',
  noRulesEither: '{problem}\nIt has no rules either. {advice}',
  addRules: 'Fill in the rules, such as +1 +2 -1 -2.',
  otherRules: 'The rules {rules} are used in place of those on line {line}.',
  noFactor: 'The rules name no sum. Write them like "+4 -2 x3 /3".',
  badFactor: '{text} is not a sum. Write +, -, x or / and a number from 1 to {most}, like "+4 -2 x3 /3".',
  manyFactors: 'The rules have {count} sums, and the limit is {most}. Leave out repeats.',
  noRows: 'There are no rows of numbers. Write a row a line, with spaces or commas between.',
  textBetween: 'Line {line}: {text} stands between rows of numbers. Put # before it, or remove it.',
  where: 'Row {row}, column {column} (line {line})',
  place: 'row {row}, column {column}',
  emptyCell: '{where} is empty. Every cell needs a number.',
  stray: '{where}: {text} is not a number. Correct or remove it.',
  sheetError:
    '{where}: {text} is a spreadsheet’s error. Mend that cell, or widen its column, and save or copy again.',
  badNumber:
    '{where}: {text} is not a whole number from 0 to {most}. Write numbers like 07, and the goal like [07].',
  thousand: '{where}: {text} could be one or a thousand. Write 1 or 1000.',
  uneven:
    '{where}: this row has {count} {count|number|numbers}, but row {other} has {width}. Make all rows the same length.',
  oneRun:
    'There {count|is|are} {count} {count|number|numbers} in one run. Write each row of the maze on a line of its own.',
  badSize: 'The board is {width} wide and {height} tall. Boards go from {least}×{least} to {most}×{most}.',
  startAsGoal:
    '{where}: {text} is the start, so it cannot be the goal. Put the brackets round another number.',
  secondGoal: '{where}: {text} is a second goal, after {place}. Keep one pair of brackets.',
  noGoal: 'No goal is marked with [brackets], and no number of the bottom row can be reached.',
  farthestGoal:
    'No goal is marked with [brackets], so the goal is the farthest reachable number of the bottom row: {number} at {place}.',
  readAsText: 'Line {line}, {text}, was read as text and not as a row.',
  countsColumns: 'Line {line} was read as the top row. If it only numbers the columns, remove it.',
  countsRows: 'The first column was read as part of the maze. If it only numbers the rows, remove it.',
  emptyColumns:
    '{count|Column|Columns} {columns} {count|is|are} empty and left out, so the numbers on both sides are neighbours. If numbers are missing, fill them in.',
};
