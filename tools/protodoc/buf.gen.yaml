version: v2
inputs:
  - directory: proto
plugins:
  - local: bin/tools/protoc-gen-doc
    out: docs/reference
    opt: tools/protodoc/api.tmpl,api.md
    strategy: all
