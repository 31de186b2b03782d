import type { Workbench } from './workbench';

/** The parts of the preview of a fix. The window must show no other webview. */
export function previewIn({ panel }: Workbench) {
  return {
    labels: panel.locator('h2'),
    removed: panel.locator('del'),
    added: panel.locator('ins'),
    applyButton: panel.getByRole('button', { name: 'Apply' }),
    focusedButton: panel.locator('button:focus'),
  };
}
