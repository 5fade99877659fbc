# For a registry in a sub-folder, pass `args: [--root, FOLDER]`.
- id: arg-validate
  name: Validate the ARG registry
  description: Judges the whole graph as the commit would have it, so a deleted dependency is caught too.
  entry: arg validate --staged
  language: python
  pass_filenames: false
  always_run: true
