name: DupLens
description: Annotates the prose that a change duplicates or contradicts, and the copies that it leaves behind.
branding:
  icon: copy
  color: blue

inputs:
  paths:
    description: The files and folders to check, one on each line. By default, the whole repository.
    default: ''
  base:
    description: >-
      The ref that the change counts from, or "none" to check everything. By default it is the base of the pull request,
      or the commit before the push.
    default: ''
  fail-on:
    description: The least severity that fails the step, as error, warning or information. By default any finding does.
    default: ''
  args:
    description: Further flags for "duplens scan", with spaces between them.
    default: ''

runs:
  using: composite
  steps:
    - name: Build DupLens
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        if [ ! -f dist/cli.js ]; then
          npm ci --include=dev --ignore-scripts --no-audit --no-fund
          npm run --silent bundle
        fi
    - name: Check the prose
      shell: bash
      env:
        DUPLENS_PATHS: ${{ inputs.paths }}
        DUPLENS_BASE: ${{ inputs.base }}
        DUPLENS_FAIL_ON: ${{ inputs.fail-on }}
        DUPLENS_ARGS: ${{ inputs.args }}
        DUPLENS_BEFORE_PUSH: ${{ github.event.before }}
        DUPLENS_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh"
