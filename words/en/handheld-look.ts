export const handheldLook = {
  misfit:
    'This maze does not fit the handheld, which shows numbers up to 99, and has no doors, gems or keys.',
};
