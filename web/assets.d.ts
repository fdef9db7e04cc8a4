declare module '*.css';

declare module '*.ttf' {
  /** Relative to the page, or a data: address in the single file. */
  const address: string;
  export default address;
}

declare module '*.txt' {
  const text: string;
  export default text;
}
