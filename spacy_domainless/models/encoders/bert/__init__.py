"""A frozen BERT-style encoder, run in 8 bits by ONNX Runtime."""
