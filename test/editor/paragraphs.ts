/** Paragraphs that are long enough to be compared, and unrelated except where the name says so. */

export const RESTORE =
  'Restore the snapshot into an empty folder first and compare it with the live data. Files that changed after the snapshot are kept for 14 days.';
export const RESTORE_EDITED = RESTORE.replace('an empty', 'a spare');
export const KEYS =
  'Print the recovery key and store it away from this computer, because nobody can open an encrypted vault once both key and passphrase are lost.';
export const NETWORK =
  'Uploads pause on a metered connection and resume by themselves when the laptop joins a network that you have marked as trusted in the preferences.';
export const QUOTA_ZH =
  '存储空间不足时，程序会先删除最旧的快照，然后继续写入新的数据，并在任务结束后发送一封通知邮件。';
export const QUOTA_ZH_TRADITIONAL =
  '存儲空間不足時，程序會先刪除最舊的快照，然後繼續寫入新的數據，並在任務結束後發送一封通知郵件。';
