export const ExitCode = { Clean: 0, Findings: 1, Failed: 2 } as const;
