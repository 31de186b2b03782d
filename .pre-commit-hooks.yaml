- id: duplens
  name: DupLens
  description: Fails if a commit duplicates or contradicts prose, or leaves a copy of edited prose behind.
  entry: duplens scan --changed --tracked
  language: node
  # A change is compared with all the documents, so the scan finds its own files.
  pass_filenames: false
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
