# XLM-R large, which reads a hundred languages. Otherwise like roberta-large.
family: encoder
encoder: FacebookAI/xlm-roberta-large
train_layers: 20
max_tokens: 96
epochs: 4
patience: null
batch_size: 40
learning_rate: 2.0e-5
onnx: false
search:
  learning_rate: [1.0e-5, 2.0e-5]
  epochs: [3, 5]
