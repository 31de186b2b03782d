/** What the names of styles and fonts say, in Word and in LibreOffice. */
import { anyOf } from '../../engine/formats/patterns';

const CONTENTS = /toc ?\d|contents \d|table of figures/;
const CODE = /source ?code|code|(?:html )?preformatted/;

export const NOT_PROSE_STYLE = new RegExp(`^${anyOf(CONTENTS, CODE, /bibliography(?! heading)/)}`, 'i');
/** Chinese headings are set in a black face where others are bold. */
export const BLACK_FACE = /黑体|SimHei|Heiti/i;
