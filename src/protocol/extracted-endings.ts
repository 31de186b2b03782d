import { EXTRACTED_FORMATS } from '../engine/formats/extracted';

/** Of the files that the extension shows as text, in lower case with the dot. */
export const EXTRACTED_ENDINGS = EXTRACTED_FORMATS.flatMap(({ extensions }) => extensions);
