site_name: Larchkeep

markdown_extensions:
  # Lets a page include a shared file, which is what "Extract to a shared snippet" needs.
  - pymdownx.snippets:
      check_paths: true
