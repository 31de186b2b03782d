/** Word and OpenDocument files, as LibreOffice Writer exports them to HTML. */
import { renderTextDocuments } from '../libreoffice';
import type { Renderer } from '../renderer';

export const renderer: Renderer = { extensions: ['.docx', '.odt'], render: renderTextDocuments };
