/** Why a copy cannot take an edit. `quote` is the markup that stands in the way, where there is some. */
export interface Refusal {
  reason:
    /** Its text was extracted from a Word or PDF file. */
    | 'extracted'
    /** Its file may not be written. */
    | 'readOnly'
    /** Its file's encoding, which `quote` names, cannot be kept through the edit. */
    | 'encoding'
    /** An editor would open its file as Unicode, and not in the encoding that `quote` names. */
    | 'closedFile'
    /** The edit brings a reference that the copy's document does not define, or defines as something else. */
    | 'undefinedReference'
    /** The edit brings markup that the copy's format, or its place, cannot hold. */
    | 'unwritableMarkup'
    /** The edit adds or removes markup that other text depends on. */
    | 'neededMarkup'
    /** The edit removes a note or a link of the copy's own, and no earlier text shows that the other copy had it. */
    | 'ownMarkup'
    /** The copy is in a drawn table, and would outgrow its column. */
    | 'tableWidth'
    /** The result would be read as something else: other blocks, or other markup. */
    | 'changedStructure';
  quote?: string;
}

/** Ends a merge from however deep. It never leaves this folder. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal['reason'], quote?: string) {
    super(reason);
    this.refusal = { reason, quote };
  }
}
