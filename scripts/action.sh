#!/usr/bin/env bash
# The GitHub action's check. `action.yml` sets the DUPLENS_ variables, and the runner sets the others.
set -euo pipefail

# A checkout has only one commit by default, which cannot show where a change began.
fetch_history() {
  if [ "$(git rev-parse --is-shallow-repository)" = true ]; then git fetch --quiet --no-tags --unshallow origin; fi
}

is_known() {
  git rev-parse --quiet --verify --end-of-options "$1^{commit}" > /dev/null
}

count_from_branch() {
  base="origin/$1"
  is_known "$base" || git fetch --quiet --no-tags origin "+refs/heads/$1:refs/remotes/$base"
}

base=$DUPLENS_BASE
if [ "$base" = none ]; then
  base=
elif [ -n "$base" ]; then
  fetch_history
  # A checkout lacks the other branches. If the name is no branch either, the scan says so.
  is_known "$base" || count_from_branch "${base#origin/}" || base=$DUPLENS_BASE
elif [ -n "${GITHUB_BASE_REF:-}" ]; then
  fetch_history
  count_from_branch "$GITHUB_BASE_REF"
elif [ "$GITHUB_EVENT_NAME" = push ]; then
  fetch_history
  # A new branch has no commit before it, and a forced push may have dropped that commit.
  if is_known "$DUPLENS_BEFORE_PUSH"; then
    base=$DUPLENS_BEFORE_PUSH
  elif [ "$GITHUB_REF_NAME" != "$DUPLENS_DEFAULT_BRANCH" ]; then
    count_from_branch "$DUPLENS_DEFAULT_BRANCH"
  fi
fi

command=(node "$GITHUB_ACTION_PATH/dist/cli.js" scan --format github)
if [ -n "$base" ]; then command+=("--changed=$base"); fi
if [ -n "$DUPLENS_FAIL_ON" ]; then command+=("--fail-on=$DUPLENS_FAIL_ON"); fi
# The flags are split at white space, and no pattern in them is expanded.
set -o noglob
for flag in $DUPLENS_ARGS; do command+=("$flag"); done
command+=(--)
while IFS= read -r path; do
  if [ -n "$path" ]; then command+=("$path"); fi
done <<< "$DUPLENS_PATHS"
exec "${command[@]}"
