id: access.sh
name: A shell
granted_by: owner
scopes: [run]
source: PATH
probe:
  type: executable
  name: sh
