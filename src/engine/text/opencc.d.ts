declare module 'opencc-js/dict/*' {
  /** Entries between `|`, each a key and its replacement with a space between them. */
  const dictionary: string;
  export default dictionary;
}
