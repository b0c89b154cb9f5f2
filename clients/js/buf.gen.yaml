version: v2
clean: true
inputs:
  - directory: ../../proto
    # The gateway does not serve these.
    exclude_paths:
      - ../../proto/feltwire/dealer/v1/admin.proto
      - ../../proto/feltwire/ledger
      - ../../proto/feltwire/train
plugins:
  - local: protoc-gen-es
    out: src/gen
    opt: [target=ts, import_extension=js]
