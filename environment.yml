# What scripts/setup.sh takes from conda-forge where apt has no LibTorch. ONNX comes with it, because the two must
# share one Protobuf.
channels:
  - conda-forge
dependencies:
  - libtorch
  - libonnx
  - libprotobuf
