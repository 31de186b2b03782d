/** Of the files that the extension shows as text. It cannot ask the engine, which runs only in the server. */
export const EXTRACTED_ENDINGS = 'docx docm dotx dotm pdf odt ott pptx pptm ppsx ppsm potx potm epub'.split(' ');
